package kancil.cli.option;

import kancil.engine.Engine;
import kancil.search.Limits;
import kancil.study.Analyst;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long each position is searched. Where several limits are given, the first one reached counts. */
public final class LimitOptions {
    @Option(names = "--movetime", paramLabel = "MS", converter = PositiveInt.class, description = "Time a position.")
    private @Nullable Integer millis;

    @Option(names = "--nodes", paramLabel = "N", converter = PositiveInt.class, description = "Nodes a position.")
    private @Nullable Integer nodes;

    @Option(names = "--depth", paramLabel = "N", converter = PositiveInt.class, description = "Plies a position.")
    private int depth = Limits.MAX_DEPTH;

    public Analyst analyst(Engine engine) {
        Limits limits = Limits.NONE.withDepth(depth).withNodes(nodes == null ? Limits.UNLIMITED : nodes);
        if (millis == null) {
            return new Analyst(engine, limits);
        }
        // A cold JIT would cheat the first positions of their time.
        engine.warmUp();
        engine.awaitReady();
        return new Analyst(engine, limits.withMoveMillis(millis));
    }
}
