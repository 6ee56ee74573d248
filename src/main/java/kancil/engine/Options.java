package kancil.engine;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import kancil.engine.Option.Button;
import kancil.engine.Option.Check;
import kancil.engine.Option.Choice;
import kancil.engine.Option.Location;
import kancil.engine.Option.Spin;
import kancil.eval.classical.ClassicalEvaluator;
import kancil.notation.Excerpt;
import kancil.search.run.Tunables;
import kancil.search.table.TranspositionTable;
import kancil.search.tuning.Tunable;
import kancil.syzygy.Tablebases;

/** Every option, declared once. Users' settings depend on the names. */
public final class Options {
    static final String NEURAL = "Neural";

    public static final Spin HASH = new Spin("Hash", 64, 1, 1 << 20);
    public static final Spin PAWN_HASH = new Spin("PawnHash", 1, 1, ClassicalEvaluator.MAX_PAWN_HASH_MEGABYTES);
    public static final Button CLEAR_HASH = new Button("Clear Hash");
    public static final Spin THREADS = new Spin("Threads", 1, 1, 1024);
    public static final Check PONDER = new Check("Ponder", false);
    public static final Spin MULTI_PV = new Spin("MultiPV", 1, 1, 256);
    public static final Spin MOVE_OVERHEAD = new Spin("Move Overhead", 30, 0, 10_000);
    public static final Check CHESS960 = new Check("UCI_Chess960", false);
    public static final Check SHOW_WDL = new Check("UCI_ShowWDL", false);
    public static final Check LIMIT_STRENGTH = new Check("UCI_LimitStrength", false);
    public static final Spin ELO = new Spin("UCI_Elo", 1500, Level.WEAKEST, Level.STRONGEST);
    public static final Check OWN_BOOK = new Check("OwnBook", false);
    public static final Location BOOK_FILE = new Location("BookFile", false);
    public static final Location SYZYGY_PATH = new Location("SyzygyPath", true);
    public static final Spin SYZYGY_PROBE_LIMIT =
            new Spin("SyzygyProbeLimit", Tablebases.MAX_PIECES, 0, Tablebases.MAX_PIECES);
    public static final Spin SYZYGY_PROBE_DEPTH = new Spin("SyzygyProbeDepth", 1, 1, 100);
    public static final Check SYZYGY_FIFTY_MOVE_RULE = new Check("Syzygy50MoveRule", true);
    public static final Spin SKILL_LEVEL = new Spin("Skill Level", Level.FULL_SKILL, 0, Level.FULL_SKILL);
    public static final Spin CONTEMPT = new Spin("Contempt", 0, -100, 100);
    public static final Spin NODES_TIME = new Spin("nodestime", 0, 0, 10_000);
    public static final Location HASH_FILE = new Location("HashFile", false);
    public static final Button SAVE_HASH = new Button("Save Hash");
    public static final Button LOAD_HASH = new Button("Load Hash");
    public static final Location DEBUG_LOG_FILE = new Location("Debug Log File", false);
    public static final Check WARM_UP = new Check("Warm Up", true);
    public static final Choice EVALUATION = new Choice("Evaluation", NEURAL, List.of(NEURAL, "Classical"));
    public static final Location EVAL_FILE = new Location("EvalFile", false);

    public static final List<Option<?>> ALL = withTunables(
            HASH,
            PAWN_HASH,
            CLEAR_HASH,
            THREADS,
            PONDER,
            MULTI_PV,
            MOVE_OVERHEAD,
            CHESS960,
            SHOW_WDL,
            LIMIT_STRENGTH,
            ELO,
            OWN_BOOK,
            BOOK_FILE,
            SYZYGY_PATH,
            SYZYGY_PROBE_LIMIT,
            EVALUATION,
            EVAL_FILE,
            SYZYGY_PROBE_DEPTH,
            SYZYGY_FIFTY_MOVE_RULE,
            SKILL_LEVEL,
            CONTEMPT,
            NODES_TIME,
            HASH_FILE,
            SAVE_HASH,
            LOAD_HASH,
            DEBUG_LOG_FILE,
            WARM_UP);

    private Options() {}

    /** Finds an option by its name, in any case and with or without its spaces. */
    public static Optional<Option<?>> named(String name) {
        return ALL.stream()
                .filter(option -> plain(option.name()).equals(plain(name)))
                .findFirst();
    }

    /** Like {@link #named}, but refuses an unknown name with an {@link IllegalArgumentException}. */
    public static Option<?> require(String name) {
        return named(name).orElseThrow(() -> new IllegalArgumentException("there is no option " + Excerpt.of(name)));
    }

    /** Returns the least {@link #HASH} that holds this many entries. */
    public static long hashMegabytesFor(long entries) {
        return (entries - 1) / TranspositionTable.ENTRIES_PER_MEGABYTE + 1;
    }

    public static long hashEntriesIn(int megabytes) {
        return (long) megabytes * TranspositionTable.ENTRIES_PER_MEGABYTE;
    }

    /** Lists the numbers of the search that games decide. They are options only with {@code -Dkancil.tuning=true}. */
    public static List<Spin> tunables() {
        return Tunables.all().stream()
                .map(number -> new Spin(number.name(), number.shipped(), number.least(), number.greatest()))
                .toList();
    }

    private static List<Option<?>> withTunables(Option<?>... options) {
        return Stream.concat(Stream.of(options), Tunable.CAN_BE_SET ? tunables().stream() : Stream.empty())
                .toList();
    }

    private static String plain(String name) {
        return name.replaceAll("\\s", "").toLowerCase(Locale.ROOT);
    }
}
