package kancil.syzygy.index;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Square;

/**
 * The leaders of an ending without pawns: three men that have no twin, or else the two kings. The board is turned to
 * bring the first into the triangle a1-d1-d4, and the first that is off the long diagonal below it.
 *
 * <p>Placements are numbered by how many leaders in a row stand on the diagonal, and then by their squares.
 */
final class LeadingPieces implements Leaders {
    private static final long TRIANGLE = 0x080c0e0fL;
    private static final int HALF_BOARD = 4;
    private static final int SQUARE_BITS = 6;

    private static final Numbering KINGS = Numbering.of(2);
    private static final Numbering TRIO = Numbering.of(3);

    private final int[] pieces;
    private final Numbering numbering;

    LeadingPieces(int[] pieces) {
        this.pieces = pieces;
        numbering = pieces.length == 2 ? KINGS : TRIO;
    }

    @Override
    public int men() {
        return pieces.length;
    }

    @Override
    public long placements() {
        return numbering.count;
    }

    @Override
    public int turn(Board board, int view) {
        int first = Symmetry.square(view, board, pieces[0]);
        int mirrored = view
                ^ (Square.file(first) < HALF_BOARD ? 0 : Symmetry.MIRROR_FILES)
                ^ (Square.rank(first) < HALF_BOARD ? 0 : Symmetry.MIRROR_RANKS);
        for (int piece : pieces) {
            int height = heightOverDiagonal(Symmetry.square(mirrored, board, piece));
            if (height != 0) {
                return height < 0 ? mirrored : mirrored | Symmetry.TRANSPOSE;
            }
        }
        return mirrored;
    }

    @Override
    public long number(Board board, int view) {
        int squares = 0;
        for (int piece : pieces) {
            squares = (squares << SQUARE_BITS) | Symmetry.square(view, board, piece);
        }
        return numbering.numbers[squares];
    }

    private static int heightOverDiagonal(int square) {
        return Square.rank(square) - Square.file(square);
    }

    private static final class Numbering {
        private final int men;

        /** Indexed by the leaders' squares, six bits to each. */
        private final short[] numbers;

        private short count;

        private Numbering(int men) {
            this.men = men;
            numbers = new short[(Bitboards.last(TRIANGLE) + 1) << (SQUARE_BITS * (men - 1))];
        }

        static Numbering of(int men) {
            Numbering numbering = new Numbering(men);
            for (int onDiagonal = 0; onDiagonal <= men; onDiagonal++) {
                numbering.place(0, 0, TRIANGLE, onDiagonal);
            }
            return numbering;
        }

        private void place(int leader, int squares, long choices, int onDiagonal) {
            if (leader == men) {
                numbers[squares] = count++;
                return;
            }
            for (long rest = choices; rest != 0; rest = Bitboards.withoutFirst(rest)) {
                int square = Bitboards.first(rest);
                int height = heightOverDiagonal(square);
                if (leader > onDiagonal || (leader < onDiagonal ? height == 0 : height < 0)) {
                    long barred = Bitboards.of(square) | (men == 2 ? Attacks.king(square) : 0);
                    long free = (leader == 0 ? ~0L : choices) & ~barred;
                    place(leader + 1, (squares << SQUARE_BITS) | square, free, onDiagonal);
                }
            }
        }
    }
}
