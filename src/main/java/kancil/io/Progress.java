package kancil.io;

import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;

/** Reports how far a long job is, its rate and the time left, every few seconds. */
public final class Progress {
    private static final long INTERVAL_NANOS = Duration.ofSeconds(10).toNanos();

    private final Consumer<String> out;
    private final long doneBefore;
    private final String things;
    private final long total;
    private final long startNanos = System.nanoTime();
    private long lastReportNanos = startNanos;

    /** Counts {@code things} up to {@code total}, or 0 if that is unknown. An earlier run did {@code doneBefore}. */
    public Progress(Consumer<String> out, String things, long doneBefore, long total) {
        this.things = things;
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
        String speed = rate < 1
                ? String.format(Locale.ROOT, "%.1f a minute", 60 * rate)
                : String.format(Locale.ROOT, "%,.0f a second", rate);
        if (total == 0) {
            out.accept(String.format(Locale.ROOT, "%,d %s, %s", done, things, speed));
            return;
        }
        Duration left = Duration.ofSeconds(rate == 0 ? 0 : Math.round(Math.max(0, total - done) / rate));
        out.accept(String.format(
                Locale.ROOT,
                "%,d of %,d %s, %s, %d:%02d:%02d left",
                Math.min(done, total),
                total,
                things,
                speed,
                left.toHours(),
                left.toMinutesPart(),
                left.toSecondsPart()));
    }
}
