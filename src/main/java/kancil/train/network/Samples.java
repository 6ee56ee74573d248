package kancil.train.network;

import java.util.random.RandomGenerator;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.eval.nnue.Network;
import kancil.eval.nnue.Shape;

/** Labelled positions in 32 bytes each, so that millions can be shuffled in memory. */
final class Samples {
    static final int MAX_PIECES = 32;

    // The occupied squares, two words of their pieces at four bits each, and the small fields.
    private static final int WORDS = 4;
    private static final int OCCUPIED = 0;
    private static final int PIECES = 1;
    private static final int FIELDS = 3;
    private static final int PIECES_PER_WORD = 16;

    static final int BYTES = WORDS * Long.BYTES;

    private static final int RESULT_SHIFT = 16;
    private static final int SIDE_SHIFT = 24;
    private static final int KINGS_SHIFT = 32;

    private final long[] words;
    private int size;

    Samples(int capacity) {
        words = new long[capacity * WORDS];
    }

    int size() {
        return size;
    }

    int room() {
        return words.length / WORDS - size;
    }

    void clear() {
        size = 0;
    }

    /** Adds a position, unless there is no room or it has more pieces than a game can. */
    void add(Board board, int score, int halfPoints) {
        if (room() == 0 || Long.bitCount(board.occupied()) > MAX_PIECES) {
            return;
        }
        int at = WORDS * size++;
        words[at + OCCUPIED] = board.occupied();
        words[at + PIECES] = 0;
        words[at + PIECES + 1] = 0;
        int count = 0;
        for (long rest = board.occupied(); rest != 0; rest = Bitboards.withoutFirst(rest), count++) {
            words[at + PIECES + count / PIECES_PER_WORD] |= (long) board.pieceAt(Bitboards.first(rest)) << (4 * count);
        }
        long kings = board.kingSquare(Color.WHITE) | (board.kingSquare(Color.BLACK) << Byte.SIZE);
        words[at + FIELDS] = (score & 0xffffL)
                | ((long) halfPoints << RESULT_SHIFT)
                | ((long) board.sideToMove() << SIDE_SHIFT)
                | (kings << KINGS_SHIFT);
    }

    void shuffle(RandomGenerator random) {
        for (int last = size - 1; last > 0; last--) {
            int other = random.nextInt(last + 1);
            for (int word = 0; word < WORDS; word++) {
                long kept = words[last * WORDS + word];
                words[last * WORDS + word] = words[other * WORDS + word];
                words[other * WORDS + word] = kept;
            }
        }
    }

    /** Writes the inputs of the side to move and of the other side, and returns how many each has. */
    int inputs(int index, Shape shape, int[] ours, int[] theirs) {
        int at = WORDS * index;
        int us = field(index, SIDE_SHIFT);
        int them = Color.opposite(us);
        int ourView = shape.view(us, field(index, KINGS_SHIFT + us * Byte.SIZE));
        int theirView = shape.view(them, field(index, KINGS_SHIFT + them * Byte.SIZE));
        int count = 0;
        for (long rest = words[at + OCCUPIED]; rest != 0; rest = Bitboards.withoutFirst(rest), count++) {
            int piece = (int) (words[at + PIECES + count / PIECES_PER_WORD] >>> (4 * count)) & 15;
            ours[count] = Shape.input(ourView, piece, Bitboards.first(rest));
            theirs[count] = Shape.input(theirView, piece, Bitboards.first(rest));
        }
        return count;
    }

    /** Returns the expected result to learn: the score's, blended with the game's by {@code resultWeight}. */
    float target(int index, float resultWeight) {
        float byScore = Backpropagation.sigmoid((float) (short) words[WORDS * index + FIELDS] / Network.CENTIPAWNS);
        return byScore + resultWeight * (field(index, RESULT_SHIFT) / 2f - byScore);
    }

    private int field(int index, int shift) {
        return (int) (words[WORDS * index + FIELDS] >>> shift) & 0xff;
    }
}
