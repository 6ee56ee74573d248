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
    private @Nullable Integer depth;

    /** Returns the limits that were given, or {@code usual} if none was. */
    public Limits limitsOr(Limits usual) {
        Limits given = Limits.NONE
                .withDepth(depth == null ? Limits.MAX_DEPTH : depth)
                .withNodes(nodes == null ? Limits.UNLIMITED : nodes)
                .withMoveMillis(millis == null ? Limits.UNLIMITED : millis);
        return depth == null && nodes == null && millis == null ? usual : given;
    }

    public Analyst analyst(Engine engine, Limits usual) {
        if (millis != null) {
            // A cold JIT would cheat the first positions of their time.
            engine.warmUp();
            engine.awaitReady();
        }
        return new Analyst(engine, limitsOr(usual));
    }
}
