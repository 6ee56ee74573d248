package kancil.console.command;

import java.util.List;
import java.util.concurrent.TimeUnit;
import kancil.console.session.PlayLimits;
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
    private final PlayLimits playLimits;

    LimitCommands(Session session) {
        this.session = session;
        playLimits = session.playLimits();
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
        List<String> typed = arguments.ahead();
        List<String> words =
                typed.size() == 1 ? Arguments.split("0 " + typed.get(0).replace('+', ' ')) : typed;
        if (words.size() != 3) {
            throw new IllegalArgumentException("usage: level MOVES MIN INC, or level MIN+INC");
        }
        requireSensible(new Arguments(String.join(" ", words)));
        TimeControl control = TimeControl.ofLevel(words.get(0), words.get(1), words.get(2));
        if (control.periodMillis() == 0 || control.periodMillis() > TimeUnit.SECONDS.toMillis(LONGEST_SECONDS)) {
            throw Arguments.unexpected(words.get(1), "some time on the clock, and at most a year");
        }
        playLimits.setControl(control);
        confirmControl();
    }

    private void moveTime(Arguments arguments) {
        playLimits.setControl(TimeControl.perMove(seconds(arguments.word(), 0.001)));
        confirmControl();
    }

    private void depth(Arguments arguments) {
        int plies = arguments.skip("off") ? 0 : arguments.number(0, Limits.MAX_DEPTH);
        playLimits.setDepth(plies == 0 ? Limits.MAX_DEPTH : plies);
        confirmControl();
    }

    private void set(int color, Arguments arguments) {
        long longest = TimeUnit.SECONDS.toMillis(LONGEST_SECONDS) / MILLIS_PER_CENTISECOND;
        double left = (double) arguments.longNumber(0, longest) * MILLIS_PER_CENTISECOND;
        Clocks clocks = session.clocks();
        if (!clocks.countDown()) {
            playLimits.setControl(TimeControl.suddenDeath(Math.max(1, (long) left)));
        }
        clocks.set(color, clocks.of(color).withLeft(left));
        session.thinker().rest();
    }

    private void elo(Arguments arguments) {
        if (arguments.hasNext()) {
            playLimits.setElo(arguments.skip("off") ? 0 : Options.ELO.parse(arguments.word()));
        }
        session.confirm("Kancil plays at " + playLimits.terms().strength() + ".");
    }

    private void toggleVariety() {
        Style style = session.engine().style();
        session.engine().setStyle(style.withVariety(!style.varies()));
        session.confirm(style.varies() ? "Kancil plays its best move." : "Kancil varies among near-equal moves.");
    }

    private void confirmControl() {
        session.confirm(playLimits.terms().pace() + ".");
    }

    /** The parser forgives much that XBoard may send, but from a person it would be a slip. */
    private static void requireSensible(Arguments level) {
        level.number(0, MOST_MOVES);
        String base = level.word();
        if (!base.matches("[0-9]*\\.?[0-9]+(:[0-5]?[0-9](\\.[0-9]+)?)?")) {
            throw Arguments.unexpected(base, "minutes, such as 5 or 2:30, with seconds from 0 to 59");
        }
        seconds(level.word(), 0);
    }

    private static double seconds(String word, double least) {
        return Arguments.decimal(word, least, LONGEST_SECONDS, "seconds, such as 5 or 0.5");
    }
}
