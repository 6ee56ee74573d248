package kancil.console.command;

import java.util.List;
import java.util.concurrent.TimeUnit;
import kancil.console.session.Handicaps;
import kancil.console.session.Players;
import kancil.console.session.Session;
import kancil.engine.Options;
import kancil.engine.Style;
import kancil.game.Clocks;
import kancil.game.TimeControl;
import kancil.search.Limits;

/** The commands that set how long, and how well, Kancil thinks. */
final class LimitCommands {
    private static final int LONGEST_SECONDS = 365 * 24 * 60 * 60;
    private static final int MOST_MOVES = 1000;
    private static final int MILLIS_PER_CENTISECOND = 10;

    private final Session session;
    private final Handicaps handicaps;

    LimitCommands(Session session) {
        this.session = session;
        handicaps = session.handicaps();
    }

    List<Command> all() {
        Players players = session.players();
        return List.of(
                Command.of(
                        "level", "MOVES [MIN] [INC]", "MOVES (0: all) in MIN, plus INC s a move; or 10+5", this::level),
                Command.of("st", "SECONDS", "Think this long on each move", this::moveTime),
                Command.of("depth", "N|off", "Search at most N plies deep", this::depth),
                Command.of("time", "CS", "Set Kancil's clock, in centiseconds", cs -> set(players.kancilsColor(), cs)),
                Command.of("otim", "CS", "Set your clock, in centiseconds", cs -> set(players.usersColor(), cs)),
                Command.of(
                        "easy",
                        "Do not think on your time",
                        () -> session.engine().set(Options.PONDER, "off")),
                Command.of("hard", "Think on your time", () -> session.engine().set(Options.PONDER, "on")),
                Command.of("elo", "[N|off]", "Play at about this rating, or at full strength", this::elo),
                Command.of("random", "Vary among near-equal moves, or stop doing so", this::toggleVariety));
    }

    private void level(Arguments arguments) {
        List<String> words = arguments.ahead();
        Arguments level = words.size() == 1 ? new Arguments("0 " + words.get(0).replace('+', ' ')) : arguments;
        if (level.ahead().size() != 3) {
            throw new IllegalArgumentException("usage: level MOVES MIN INC, or level MIN+INC");
        }
        int moves = level.number(0, MOST_MOVES);
        long base = baseMillis(level.word());
        handicaps.setControl(new TimeControl(moves, base, millis(level.word(), 0), false));
        confirmControl();
    }

    private void moveTime(Arguments arguments) {
        handicaps.setControl(TimeControl.perMove(millis(arguments.word(), 0.001) / 1000.0));
        confirmControl();
    }

    private void depth(Arguments arguments) {
        int plies = arguments.skip("off") ? 0 : arguments.number(0, Limits.MAX_DEPTH);
        handicaps.setDepth(plies == 0 ? Limits.MAX_DEPTH : plies);
        confirmControl();
    }

    private void set(int color, Arguments arguments) {
        long longest = TimeUnit.SECONDS.toMillis(LONGEST_SECONDS) / MILLIS_PER_CENTISECOND;
        double left = (double) arguments.longNumber(0, longest) * MILLIS_PER_CENTISECOND;
        Clocks clocks = session.clocks();
        if (!clocks.countDown()) {
            handicaps.setControl(TimeControl.suddenDeath(Math.max(1, (long) left)));
        }
        clocks.set(color, clocks.of(color).withLeft(left));
        session.thinker().rest();
    }

    private void elo(Arguments arguments) {
        if (arguments.hasNext()) {
            handicaps.setElo(arguments.skip("off") ? 0 : Options.ELO.parse(arguments.word()));
        }
        session.confirm("Kancil plays at " + handicaps.terms().strength() + ".");
    }

    private void toggleVariety() {
        Style style = session.engine().style();
        session.engine().setStyle(style.withVariety(!style.varies()));
        session.confirm(style.varies() ? "Kancil plays its best move." : "Kancil varies among near-equal moves.");
    }

    private void confirmControl() {
        session.confirm(handicaps.terms().pace() + ".");
    }

    private static long baseMillis(String word) {
        String expected = "minutes, such as 5 or 2:30";
        int colon = word.indexOf(':');
        double minutes =
                Arguments.decimal(colon < 0 ? word : word.substring(0, colon), 0, LONGEST_SECONDS / 60.0, expected);
        double seconds = colon < 0 ? 0 : Arguments.decimal(word.substring(colon + 1), 0, 59, "seconds from 0 to 59");
        long millis = Math.round((minutes * 60 + seconds) * 1000);
        if (millis == 0) {
            throw Arguments.unexpected(word, "some time on the clock");
        }
        return millis;
    }

    private static long millis(String word, double leastSeconds) {
        return Math.round(1000 * Arguments.decimal(word, leastSeconds, LONGEST_SECONDS, "seconds, such as 5 or 0.5"));
    }
}
