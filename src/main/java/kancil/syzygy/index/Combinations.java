package kancil.syzygy.index;

import kancil.board.Bitboards;
import kancil.board.Square;

/** Counts and numbers the ways to place like men. */
final class Combinations {
    private static final long[][] BINOMIALS = pascalsTriangle();

    private Combinations() {}

    static long count(int squares, int men) {
        return BINOMIALS[men][squares];
    }

    /** Numbers a set from 0 among all sets of its size that avoid the taken squares. */
    static long number(long squares, long taken) {
        long number = 0;
        for (int men = 1; squares != 0; men++, squares = Bitboards.withoutFirst(squares)) {
            long below = Long.lowestOneBit(squares) - 1;
            number += count(Long.bitCount(below & ~taken), men);
        }
        return number;
    }

    private static long[][] pascalsTriangle() {
        long[][] binomials = new long[MaterialKey.MAX_MEN][Square.COUNT + 1];
        for (int squares = 0; squares <= Square.COUNT; squares++) {
            binomials[0][squares] = 1;
            for (int men = 1; men < binomials.length && men <= squares; men++) {
                binomials[men][squares] = binomials[men][squares - 1] + binomials[men - 1][squares - 1];
            }
        }
        return binomials;
    }
}
