package kancil.console;

import java.util.List;
import java.util.concurrent.TimeUnit;
import kancil.engine.Options;
import kancil.engine.Style;
import kancil.search.Limits;

/** The commands that set how long, and how well, Kancil thinks. */
final class LimitCommands {
    private static final int LONGEST_SECONDS = 365 * 24 * 60 * 60;
    private static final int MOST_MOVES = 1000;
    private static final int MILLIS_PER_CENTISECOND = 10;

    private final Session session;
    private final Clocks clocks;

    LimitCommands(Session session) {
        this.session = session;
        clocks = session.clocks;
    }

    List<Command> all() {
        Players players = session.players;
        return List.of(
                Command.of("level", "MOVES MIN INC", "MOVES (0: all) in MIN or MIN:SS, plus INC s a move", this::level),
                Command.of("st", "SECONDS", "Think this long on each move", this::moveTime),
                Command.of("depth", "N|off", "Search at most N plies deep", this::depth),
                Command.of("time", "CS", "Set Kancil's clock, in centiseconds", cs -> set(players.kancilsColor(), cs)),
                Command.of("otim", "CS", "Set your clock, in centiseconds", cs -> set(players.usersColor(), cs)),
                Command.of("easy", "Do not think on your time", () -> session.engine.set(Options.PONDER, "off")),
                Command.of("hard", "Think on your time", () -> session.engine.set(Options.PONDER, "on")),
                Command.of("elo", "N|off", "Play at about this rating, or at full strength", this::elo),
                Command.of("random", "Vary among near-equal moves, or stop doing so", this::toggleVariety));
    }

    private void level(Arguments arguments) {
        int moves = arguments.number(0, MOST_MOVES);
        long base = baseMillis(arguments.word());
        clocks.setLevel(new Clocks.Level(moves, base, millis(arguments.word(), 0)));
        confirmControl();
    }

    private void moveTime(Arguments arguments) {
        clocks.setMoveMillis(millis(arguments.word(), 0.001));
        confirmControl();
    }

    private void depth(Arguments arguments) {
        int plies = arguments.skip("off") ? 0 : arguments.number(0, Limits.MAX_DEPTH);
        clocks.setDepth(plies == 0 ? Limits.MAX_DEPTH : plies);
        confirmControl();
    }

    private void set(int color, Arguments arguments) {
        long longest = TimeUnit.SECONDS.toMillis(LONGEST_SECONDS) / MILLIS_PER_CENTISECOND;
        clocks.setLeft(color, arguments.longNumber(0, longest) * MILLIS_PER_CENTISECOND);
        session.thinker.rest();
    }

    private void elo(Arguments arguments) {
        boolean limited = !arguments.skip("off");
        if (limited) {
            session.engine.set(Options.ELO, arguments.word());
        }
        session.engine.set(Options.LIMIT_STRENGTH, String.valueOf(limited));
        session.confirm("Kancil plays at "
                + (limited ? "about " + session.engine.get(Options.ELO) + " Elo." : "full strength."));
    }

    private void toggleVariety() {
        Style style = session.engine.style();
        session.engine.setStyle(style.withVariety(!style.varies()));
        session.confirm(style.varies() ? "Kancil plays its best move." : "Kancil varies among near-equal moves.");
    }

    private void confirmControl() {
        session.confirm(clocks.control() + ".");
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
