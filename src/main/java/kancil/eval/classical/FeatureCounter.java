package kancil.eval.classical;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import kancil.board.Board;
import kancil.board.Color;
import kancil.eval.classical.FeatureCounts.Sum;

/** Finds a position's {@link FeatureCounts} by running the evaluation's own terms with sides that count. For one thread. */
@SuppressWarnings("EnumOrdinal") // The ordinals only lay out an array in memory.
public final class FeatureCounter {
    private static final int SUMS = Sum.values().length;

    private final Side white = new CountingSide(Color.WHITE);
    private final Side black = new CountingSide(Color.BLACK);

    // One place for each weight in each sum.
    private final int[] counts = new int[SUMS * Weights.COUNT];
    private final BitSet touched = new BitSet();

    /** Returns the features, or nothing for an elementary ending, in which no weight plays a part. */
    public Optional<FeatureCounts> count(Board board) {
        white.load(board);
        black.load(board);
        if (Endgames.score(board, white, black) != Endgames.UNKNOWN) {
            return Optional.empty();
        }
        for (Part part : Part.values()) {
            part.score(board, white, black);
            part.score(board, black, white);
        }
        Drawishness.weight(white, black);
        Drawishness.weight(black, white);
        return Optional.of(new FeatureCounts(drain(), Material.phase(white, black)));
    }

    private int[] drain() {
        int[] words = new int[FeatureCounts.HEADER + touched.cardinality()];
        int size = FeatureCounts.HEADER;
        int place = touched.nextSetBit(0);
        for (int sum = 0; sum < SUMS; sum++) {
            words[sum] = size;
            for (; place >= 0 && place / Weights.COUNT == sum; place = touched.nextSetBit(place + 1)) {
                if (counts[place] != 0) {
                    words[size++] = FeatureCounts.entry(place % Weights.COUNT, counts[place]);
                    counts[place] = 0;
                }
            }
        }
        words[SUMS] = size;
        touched.clear();
        return Arrays.copyOf(words, size);
    }

    private void add(Sum sum, int index, int count) {
        int place = sum.ordinal() * Weights.COUNT + index;
        counts[place] += count;
        touched.set(place);
    }

    private final class CountingSide extends Side {
        CountingSide(int color) {
            super(color);
        }

        @Override
        long weigh(Term term, int index, int count) {
            boolean isWhite = color == Color.WHITE;
            int weight = term.offset() + index;
            switch (term.role()) {
                case BONUS -> add(Sum.BONUS, weight, isWhite ? count : -count);
                case DANGER -> add(isWhite ? Sum.WHITE_DANGER : Sum.BLACK_DANGER, weight, count);
                case SCALE -> add(isWhite ? Sum.WHITE_SCALE : Sum.BLACK_SCALE, weight, count);
            }
            return 0;
        }
    }
}
