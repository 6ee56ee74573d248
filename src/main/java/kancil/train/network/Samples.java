package kancil.train.network;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import kancil.board.Board;
import kancil.board.Color;
import kancil.eval.nnue.Shape;
import kancil.train.data.LabelledGame;
import kancil.train.data.LabelledGame.Branch;
import kancil.train.data.LabelledGame.Ply;

/** Labelled positions in families, small enough that millions can be shuffled in memory. For one thread. */
final class Samples {
    private static final int WORDS_ALONE = Family.PARENT_WORDS + 1;

    /** What a position takes if it has a family to itself. */
    static final int BYTES_ALONE = WORDS_ALONE * Long.BYTES + Integer.BYTES;

    private final Family family;
    private final int[] starts;
    private int families;
    private int usedWords;
    private int positions;

    /** Makes room for at least {@code capacity} positions. */
    Samples(int capacity) {
        family = new Family(new long[capacity * WORDS_ALONE]);
        starts = new int[capacity];
    }

    int families() {
        return families;
    }

    int positions() {
        return positions;
    }

    /** Returns how many more positions are sure to fit. */
    int room() {
        return (starts.length * WORDS_ALONE - usedWords) / WORDS_ALONE;
    }

    /** Returns a family, which is valid until the next is asked for. */
    Family family(int index) {
        family.moveTo(starts[index]);
        return family;
    }

    void clear() {
        families = 0;
        usedWords = 0;
        positions = 0;
    }

    /** Adds the positions that a ply labels, unless there is no room or they have more pieces than a game can. */
    void add(Board board, Ply ply, int halfPoints) {
        if (room() <= ply.branches().size() || Long.bitCount(board.occupied()) > Family.MAX_PIECES) {
            return;
        }
        if (ply.score() != LabelledGame.UNLABELLED) {
            found(board, board.sideToMove(), halfPoints);
            adopt(board, ply.score());
        }
        if (!ply.branches().isEmpty()) {
            found(board, Color.opposite(board.sideToMove()), 2 - halfPoints);
            for (Branch branch : ply.branches()) {
                board.make(branch.move());
                adopt(board, branch.score());
                board.unmake();
            }
        }
    }

    void shuffle(RandomGenerator random) {
        for (int last = families - 1; last > 0; last--) {
            int other = random.nextInt(last + 1);
            int kept = starts[last];
            starts[last] = starts[other];
            starts[other] = kept;
        }
    }

    /** Sorts the families that hold the next so many positions by their king buckets, whose rows then stay cached. */
    void groupByKings(int first, int positions, Shape shape) {
        int end = first;
        for (int counted = 0; counted < positions && end < families; end++) {
            counted += family(end).size();
        }
        long[] keyed = new long[end - first];
        Arrays.setAll(keyed, index -> (kingsKey(family(first + index), shape) << Integer.SIZE) | starts[first + index]);
        Arrays.sort(keyed);
        for (int index = first; index < end; index++) {
            starts[index] = (int) keyed[index - first];
        }
    }

    private static long kingsKey(Family family, Shape shape) {
        int white = shape.kingBucket(Color.WHITE, family.parentKing(Color.WHITE));
        int black = shape.kingBucket(Color.BLACK, family.parentKing(Color.BLACK));
        return (1L << white) | (1L << black);
    }

    private void found(Board parent, int sideToMove, int halfPoints) {
        starts[families] = usedWords;
        family(families++).found(parent, sideToMove, halfPoints);
    }

    private void adopt(Board member, int score) {
        family.adopt(member, score);
        usedWords = family.end();
        positions++;
    }
}
