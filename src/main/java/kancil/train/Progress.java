package kancil.train;

import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;

/** Reports how far a long job is, its rate and the time left, every few seconds. */
public final class Progress {
    private static final long INTERVAL_NANOS = Duration.ofSeconds(10).toNanos();

    private final Consumer<String> out;
    private final long doneBefore;
    private final long total;
    private final long startNanos = System.nanoTime();
    private long lastReportNanos = startNanos;

    /** Counts positions up to {@code total}, of which an earlier run did {@code doneBefore}. */
    public Progress(Consumer<String> out, long doneBefore, long total) {
        this.out = out;
        this.doneBefore = doneBefore;
        this.total = total;
    }

    /** Reports if it is time to. */
    public synchronized void update(long done) {
        if (System.nanoTime() - lastReportNanos >= INTERVAL_NANOS) {
            report(done);
        }
    }

    public synchronized void report(long done) {
        lastReportNanos = System.nanoTime();
        double rate = (done - doneBefore) * 1e9 / Math.max(1, lastReportNanos - startNanos);
        Duration left = Duration.ofSeconds(Math.round(Math.max(0, total - done) / Math.max(1, rate)));
        out.accept(String.format(
                Locale.ROOT,
                "%,d of %,d positions, %,.0f a second, %d:%02d:%02d left",
                done,
                total,
                rate,
                left.toHours(),
                left.toMinutesPart(),
                left.toSecondsPart()));
    }
}
