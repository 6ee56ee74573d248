package kancil.engine;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * What an engine takes from the world around it.
 *
 * @param nanoClock the time that searches keep
 * @param warmUp how long {@link Engine#warmUp} takes on an idle machine
 */
public record Environment(LongSupplier nanoClock, Duration warmUp) {
    public static final Environment SYSTEM = new Environment(System::nanoTime, Duration.ofSeconds(3));
}
