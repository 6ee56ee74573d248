package kancil.board;

import java.util.Arrays;
import java.util.Random;

/** The random numbers whose exclusive-or makes a position's key. */
final class Zobrist {
    // Random's sequence is fixed by its specification, so keys and the bench signature are the same on every JVM.
    private static final long[] KEYS =
            new Random(0x4b616e63696cL).longs(16 * Square.COUNT).toArray();

    // Rows 0 to 11 belong to the pieces, and the next is the empty square's.
    private static final int CASTLING_ROW = 13;
    private static final int EN_PASSANT_ROW = 14;

    static final long BLACK_TO_MOVE = KEYS[15 * Square.COUNT];

    static {
        Arrays.fill(KEYS, Piece.NONE * Square.COUNT, (Piece.NONE + 1) * Square.COUNT, 0);
    }

    private Zobrist() {}

    static long piece(int piece, int square) {
        return key(piece, square);
    }

    static long castling(long rooks) {
        long key = 0;
        for (long rest = rooks; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            key ^= key(CASTLING_ROW, Bitboards.first(rest));
        }
        return key;
    }

    static long enPassant(int square) {
        return key(EN_PASSANT_ROW, square);
    }

    private static long key(int row, int square) {
        return KEYS[((row << 6) | square) & 1023];
    }
}
