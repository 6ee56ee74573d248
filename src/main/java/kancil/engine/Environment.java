package kancil.engine;

import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import kancil.search.run.SearchJob;

/**
 * What an engine takes from the world around it.
 *
 * @param nanoClock the time that searches keep
 * @param warmUp how long {@link Engine#warmUp} takes on an idle machine
 * @param seed where its chance starts: the choices from a book, and the errors of a level
 * @param ownsHeap whether the process is the engine's alone, so that it may collect garbage and shrink the heap
 */
public record Environment(LongSupplier nanoClock, Duration warmUp, long seed, boolean ownsHeap) {
    /** An environment inside another program, whose heap is left alone. */
    public Environment(LongSupplier nanoClock, Duration warmUp, long seed) {
        this(nanoClock, warmUp, seed, false);
    }

    /** Returns the real clock, and a seed that differs from call to call. */
    public static Environment system() {
        return new Environment(SearchJob.SYSTEM_CLOCK, Duration.ofMillis(2900), new SplittableRandom().nextLong());
    }

    public Environment owningHeap() {
        return new Environment(nanoClock, warmUp, seed, true);
    }
}
