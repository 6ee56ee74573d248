package kancil.train.network;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import kancil.board.Board;
import kancil.board.Color;
import kancil.eval.nnue.Shape;
import kancil.train.data.LabelledGame;
import kancil.train.data.LabelledGame.Branch;
import kancil.train.data.LabelledGame.Ply;

/** Labelled positions in groups, small enough that millions can be shuffled in memory. For one thread. */
final class ShuffleBuffer {
    private static final int WORDS_ALONE = Siblings.PARENT_WORDS + 1;

    /** What a position takes if it has a group to itself. */
    static final int BYTES_ALONE = WORDS_ALONE * Long.BYTES + Integer.BYTES;

    private final Siblings siblings;
    private final int[] starts;
    private int groups;
    private int usedWords;
    private int positions;

    /** Makes room for at least {@code capacity} positions. */
    ShuffleBuffer(int capacity) {
        siblings = new Siblings(new long[capacity * WORDS_ALONE]);
        starts = new int[capacity];
    }

    int groups() {
        return groups;
    }

    int positions() {
        return positions;
    }

    /** Returns how many more positions are sure to fit. */
    int room() {
        return (starts.length * WORDS_ALONE - usedWords) / WORDS_ALONE;
    }

    /** Returns a group, which is valid until the next is asked for. */
    Siblings siblingsAt(int index) {
        siblings.moveTo(starts[index]);
        return siblings;
    }

    void clear() {
        groups = 0;
        usedWords = 0;
        positions = 0;
    }

    /** Adds the positions that a ply labels, unless there is no room or they have more pieces than a game can. */
    void add(Board board, Ply ply, int halfPoints) {
        if (room() <= ply.branches().size() || Long.bitCount(board.occupied()) > Siblings.MAX_PIECES) {
            return;
        }
        if (ply.score() != LabelledGame.UNLABELLED) {
            begin(board, board.sideToMove(), halfPoints);
            addMember(board, ply.score());
        }
        if (!ply.branches().isEmpty()) {
            begin(board, Color.opposite(board.sideToMove()), 2 - halfPoints);
            for (Branch branch : ply.branches()) {
                board.make(branch.move());
                addMember(board, branch.score());
                board.unmake();
            }
        }
    }

    void shuffle(RandomGenerator random) {
        for (int last = groups - 1; last > 0; last--) {
            int other = random.nextInt(last + 1);
            int kept = starts[last];
            starts[last] = starts[other];
            starts[other] = kept;
        }
    }

    /** Sorts the groups that hold the next so many positions by their king buckets, whose rows then stay cached. */
    void groupByKings(int first, int positions, Shape shape) {
        int end = first;
        for (int counted = 0; counted < positions && end < groups; end++) {
            counted += siblingsAt(end).size();
        }
        long[] keyed = new long[end - first];
        Arrays.setAll(
                keyed, index -> (kingsKey(siblingsAt(first + index), shape) << Integer.SIZE) | starts[first + index]);
        Arrays.sort(keyed);
        for (int index = first; index < end; index++) {
            starts[index] = (int) keyed[index - first];
        }
    }

    private static long kingsKey(Siblings siblings, Shape shape) {
        int white = shape.kingBucket(Color.WHITE, siblings.parentKing(Color.WHITE));
        int black = shape.kingBucket(Color.BLACK, siblings.parentKing(Color.BLACK));
        return (1L << white) | (1L << black);
    }

    private void begin(Board parent, int sideToMove, int halfPoints) {
        starts[groups] = usedWords;
        siblingsAt(groups++).begin(parent, sideToMove, halfPoints);
    }

    private void addMember(Board member, int score) {
        siblings.addMember(member, score);
        usedWords = siblings.end();
        positions++;
    }
}
