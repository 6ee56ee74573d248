package kancil.console.command;

import java.util.List;
import kancil.console.session.Referee;
import kancil.console.session.Session;
import kancil.console.session.Tutor;
import kancil.engine.Engine;
import kancil.engine.Option;
import kancil.engine.Options;

/** The commands that watch and configure the search. */
final class EngineCommands {
    private static final int MOST_WORDS_IN_A_NAME = 3;

    private final Session session;
    private final Referee referee;
    private final Tutor tutor;
    private final Engine engine;

    EngineCommands(Session session, Referee referee, Tutor tutor) {
        this.tutor = tutor;
        this.referee = referee;
        this.session = session;
        engine = session.engine();
    }

    List<Command> all() {
        return List.of(
                Command.of(
                        "post",
                        "Show depth, score, seconds, nodes and line",
                        () -> session.thinker().setPosting(true)),
                Command.of("nopost", "Think silently", () -> session.thinker().setPosting(false)),
                Command.of("analyze", "Analyse each position, until exit or Ctrl-C", this::analyse),
                Command.of("hash", "on|off", "Use the transposition table", this::useTable),
                Command.of("null", "on|off", "Use null-move pruning", this::useNullMove),
                Command.of("hashsize", "SLOTS", "Size the transposition table in entries", this::sizeTable),
                Command.of("memory", "MB", "Size the transposition table", size -> set(Options.HASH, size.word())),
                Command.of("pawnhash", "MB", "Size the pawn table", size -> set(Options.PAWN_HASH, size.word())),
                Command.of("cores", "N", "Search on N threads", count -> set(Options.THREADS, count.word())),
                Command.of("set", "[OPTION] [VALUE]", "Set an option by its UCI name, or list them", this::set));
    }

    private void analyse() {
        tutor.noteHelp();
        session.setAnalysing(true);
        if (referee.isLive()) {
            session.players().seatUser(session.board().sideToMove());
        }
    }

    private void useTable(Arguments arguments) {
        boolean on = arguments.isOn();
        engine.setStyle(engine.style().withTable(on));
        session.confirm("The transposition table is " + (on ? "on." : "off."));
    }

    private void useNullMove(Arguments arguments) {
        boolean on = arguments.isOn();
        engine.setStyle(engine.style().withNullMove(on));
        session.confirm("Null-move pruning is " + (on ? "on." : "off."));
    }

    private void sizeTable(Arguments arguments) {
        long slots = arguments.longNumber(1, Options.hashEntriesIn(Options.HASH.greatest()));
        set(Options.HASH, String.valueOf(Options.hashMegabytesFor(slots)));
    }

    private void set(Arguments arguments) {
        if (!arguments.hasNext()) {
            session.say(Options.ALL.stream().map(this::setting).toList());
            return;
        }
        String first = arguments.word();
        String name = first;
        for (int words = 1; words < MOST_WORDS_IN_A_NAME && Options.named(name).isEmpty(); words++) {
            name += arguments.word();
        }
        Option<?> option = Options.named(name).orElseGet(() -> Options.require(first));
        String value = arguments.rest();
        set(option, option instanceof Option.Location ? Arguments.unquoted(value) : value);
    }

    private void set(Option<?> option, String value) {
        engine.set(option, value);
        session.confirm(setting(option));
    }

    private String setting(Option<?> option) {
        return option instanceof Option.Button ? option.name() : option.name() + " = " + engine.get(option);
    }
}
