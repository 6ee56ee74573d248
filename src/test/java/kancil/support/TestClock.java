package kancil.support;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** A clock that moves a little whenever it is read, so that no result depends on the machine's speed. */
public final class TestClock implements LongSupplier {
    private static final long NANOS_PER_READING = 250_000;

    private final AtomicLong nanos = new AtomicLong();
    private final AtomicBoolean faultDue = new AtomicBoolean();
    private volatile boolean running = true;

    @Override
    public long getAsLong() {
        if (Thread.currentThread().getName().equals("kancil-search") && faultDue.getAndSet(false)) {
            throw new IllegalStateException("the clock broke");
        }
        return nanos.addAndGet(running ? NANOS_PER_READING : 0);
    }

    public long millis() {
        return TimeUnit.NANOSECONDS.toMillis(nanos.get());
    }

    public void advance(long byMillis) {
        nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(byMillis));
    }

    public void setRunning(boolean on) {
        running = on;
    }

    /** Makes the search's next reading throw. */
    public void failOnce() {
        faultDue.set(true);
    }
}
