package kancil.engine;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import kancil.engine.Option.Button;
import kancil.engine.Option.Check;
import kancil.engine.Option.Spin;
import kancil.eval.classical.ClassicalEvaluator;

/** Every option, declared once. Users' settings depend on the names. */
public final class Options {
    public static final Spin HASH = new Spin("Hash", 64, 1, 1 << 20);
    public static final Spin PAWN_HASH = new Spin("PawnHash", 1, 1, ClassicalEvaluator.MAX_PAWN_HASH_MEGABYTES);
    public static final Button CLEAR_HASH = new Button("Clear Hash");
    public static final Spin THREADS = new Spin("Threads", 1, 1, 1024);
    public static final Check PONDER = new Check("Ponder", false);
    public static final Spin MULTI_PV = new Spin("MultiPV", 1, 1, 256);
    public static final Spin MOVE_OVERHEAD = new Spin("Move Overhead", 30, 0, 10_000);
    public static final Check CHESS960 = new Check("UCI_Chess960", false);

    public static final List<Option<?>> ALL =
            List.of(HASH, PAWN_HASH, CLEAR_HASH, THREADS, PONDER, MULTI_PV, MOVE_OVERHEAD, CHESS960);

    private Options() {}

    /** Finds an option by its name, in any case and with or without its spaces. */
    public static Optional<Option<?>> named(String name) {
        return ALL.stream()
                .filter(option -> plain(option.name()).equals(plain(name)))
                .findFirst();
    }

    private static String plain(String name) {
        return name.replaceAll("\\s", "").toLowerCase(Locale.ROOT);
    }
}
