package kancil.search.mate;

import java.util.Arrays;

/** The {@link ProofNumbers} of the positions that the solver has visited. Whole keys keep clashes out of a proof. */
final class ProofTable {
    private static final int SLOT_BITS = 18;
    private static final int WAYS = 4;

    // A proof is worth most, since the mate's line is read from it. A long one costs most to find again.
    private static final int DISPROOF_WORTH = 100;
    private static final int PROOF_WORTH = 1000;
    private static final int WORTH_PER_PLY = 100;

    /** Keys and numbers in turn. */
    private final long[] words = new long[2 << SLOT_BITS];

    /** Returns a position's numbers, or {@link ProofNumbers#UNKNOWN}. */
    long probe(long key) {
        int first = firstWord(key);
        for (int word = first; word < first + 2 * WAYS; word += 2) {
            if (words[word] == key) {
                return words[word + 1];
            }
        }
        return ProofNumbers.UNKNOWN;
    }

    void store(long key, long numbers) {
        int first = firstWord(key);
        int victim = first;
        for (int word = first; word < first + 2 * WAYS && words[victim] != key; word += 2) {
            victim = words[word] == key || worth(words[word + 1]) < worth(words[victim + 1]) ? word : victim;
        }
        words[victim] = key;
        words[victim + 1] = numbers;
    }

    void clear() {
        Arrays.fill(words, 0);
    }

    private static int worth(long numbers) {
        if (ProofNumbers.isProven(numbers)) {
            return PROOF_WORTH + WORTH_PER_PLY * ProofNumbers.plies(numbers);
        }
        return numbers == ProofNumbers.DISPROVEN
                ? DISPROOF_WORTH
                : Math.min(ProofNumbers.proof(numbers), ProofNumbers.disproof(numbers));
    }

    private static int firstWord(long key) {
        return 2 * ((int) (key >>> (Long.SIZE - SLOT_BITS)) & -WAYS);
    }
}
