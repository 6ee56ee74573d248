package kancil.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Repeats a trial with seeded chance: a few rounds, or for {@code -Dkancil.fuzz.seconds} from
 * {@code -Dkancil.fuzz.seed} on. A failure names its seed, from which the same round runs first.
 */
public final class Fuzzer {
    private static final Duration LONG_RUN = Duration.ofSeconds(Long.getLong("kancil.fuzz.seconds", 0));
    private static final long FIRST_SEED = Long.getLong("kancil.fuzz.seed", 0);
    private static final int HANG_SECONDS = 60;

    private static final int MOST_CHANGES = 4;
    private static final int LONGEST_PIECE = 24;
    private static final int MOST_REPEATS = 2000;
    private static final List<String> ODDITIES = List.of(
            "0",
            "-1",
            "2147483648",
            "99999999999999999999",
            "1e999",
            "NaN",
            " ",
            "\t",
            "\r\n",
            "\n\n",
            "\"",
            "\\",
            "(",
            ")",
            "{",
            "}",
            "[",
            "]",
            ";",
            "%",
            "$",
            "/",
            "\0",
            "\0\0\0\0",
            "\u00ff\u00ff\u00ff\u00ff",
            "\u007f\u00ff\u00ff\u00ff",
            "\u00ef\u00bb\u00bf");

    public interface Trial {
        void run(Random random) throws Exception;
    }

    private Fuzzer() {}

    public static void run(String name, int quickRounds, Trial trial) throws InterruptedException {
        ExecutorService thread = Executors.newSingleThreadExecutor();
        long end = System.nanoTime() + LONG_RUN.toNanos();
        long seed = FIRST_SEED;
        try {
            for (; seed < FIRST_SEED + quickRounds || System.nanoTime() < end; seed++) {
                // Neighbouring seeds start alike, so they are stirred once.
                Random random = new Random(new Random(seed).nextLong());
                thread.submit(() -> {
                            trial.run(random);
                            return null;
                        })
                        .get(HANG_SECONDS, TimeUnit.SECONDS);
            }
        } catch (ExecutionException | TimeoutException failure) {
            throw new AssertionError(name + " fails with -Dkancil.fuzz.seed=" + seed, failure);
        } finally {
            thread.shutdownNow();
        }
        if (!LONG_RUN.isZero()) {
            System.out.println(name + ": " + (seed - FIRST_SEED) + " rounds");
        }
    }

    /** Returns one of the samples with a few changes. Each character stands for a byte. */
    static String mutated(List<String> samples, Random random) {
        StringBuilder text = new StringBuilder(pick(samples, random));
        for (int left = 1 + random.nextInt(MOST_CHANGES); left > 0; left--) {
            // Headers decide most, so the front is changed more often.
            int from = random.nextInt(
                    1 + (random.nextInt(4) == 0 ? Math.min(LONGEST_PIECE, text.length()) : text.length()));
            int to = Math.min(text.length(), from + random.nextInt(LONGEST_PIECE) / (1 + random.nextInt(8)));
            String other = piece(pick(samples, random), random);
            String oddity = pick(ODDITIES, random);
            switch (random.nextInt(16)) {
                case 0 -> text.setLength(from);
                case 1 -> text.insert(from, text.substring(from, to).repeat(random.nextInt(MOST_REPEATS)));
                case 2, 3 -> text.delete(from, to);
                case 4, 5 -> text.replace(from, to, oddity);
                case 6, 7 -> text.replace(from, from + oddity.length(), oddity);
                case 8, 9 -> text.replace(from, to, other);
                case 10, 11, 12 -> text.replace(from, from + other.length(), other);
                default -> text.replace(from, from + 1, String.valueOf((char) random.nextInt(1 << Byte.SIZE)));
            }
        }
        return text.toString();
    }

    static byte[] mutated(byte[] sample, Random random) {
        return mutated(List.of(new String(sample, ISO_8859_1)), random).getBytes(ISO_8859_1);
    }

    public static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String piece(String sample, Random random) {
        int from = random.nextInt(sample.length());
        return sample.substring(
                from, Math.min(sample.length(), from + 1 + random.nextInt(LONGEST_PIECE) / (1 + random.nextInt(8))));
    }
}
