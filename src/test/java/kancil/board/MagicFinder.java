package kancil.board;

import java.util.Random;
import java.util.stream.IntStream;

/** Finds the numbers in {@link MagicNumbers}: sparse random candidates, until one hashes without a harmful clash. */
final class MagicFinder {
    private MagicFinder() {}

    static long[] find(Slider slider) {
        Random random = new Random(2026);
        return IntStream.range(0, Square.COUNT)
                .mapToLong(square -> find(slider, square, random))
                .toArray();
    }

    private static long find(Slider slider, int square, Random random) {
        long mask = slider.blockerMask(square);
        int bits = Long.bitCount(mask);
        long[] blockers = new long[1 << bits];
        long[] attacks = new long[blockers.length];
        for (int index = 0; index < blockers.length; index++) {
            blockers[index] = index == 0 ? 0 : (blockers[index - 1] - mask) & mask;
            attacks[index] = slider.attacks(square, blockers[index]);
        }
        long[] table = new long[blockers.length];
        long[] writtenBy = new long[blockers.length];
        while (true) {
            long candidate = random.nextLong() & random.nextLong() & random.nextLong();
            int placed = 0;
            for (; placed < blockers.length; placed++) {
                int slot = (int) ((blockers[placed] * candidate) >>> (Long.SIZE - bits));
                if (writtenBy[slot] == candidate && table[slot] != attacks[placed]) {
                    break;
                }
                writtenBy[slot] = candidate;
                table[slot] = attacks[placed];
            }
            if (placed == blockers.length) {
                return candidate;
            }
        }
    }
}
