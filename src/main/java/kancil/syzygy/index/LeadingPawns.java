package kancil.syzygy.index;

import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Square;

/**
 * The pawns of one side. Their chief is the one nearest to the edge, and then to the first rank. The board is mirrored
 * to bring it to the queenside, and each of its four files has a section of its own.
 */
public final class LeadingPawns implements Leaders {
    public static final int FILES = 4;
    static final int PAWN_SQUARES = 48;

    private static final int PAWN_RANKS = 6;

    private final int pawn;
    private final int men;

    /** For each rank, the number of placements that have the chief on a lower one. */
    private final long[] placementsBelow = new long[PAWN_RANKS + 2];

    LeadingPawns(int pawn, int men, int file) {
        this.pawn = pawn;
        this.men = men;
        for (int rank = 1; rank <= PAWN_RANKS; rank++) {
            int lesserSquares = seniority(Square.of(file, rank));
            placementsBelow[rank + 1] = placementsBelow[rank] + Combinations.count(lesserSquares, men - 1);
        }
    }

    /** Returns the file, from a to d, whose section holds a position. */
    public static int sectionFile(Board board, int view, int pawn) {
        return edgeDistance(chief(Symmetry.squares(view, board, pawn)));
    }

    @Override
    public int men() {
        return men;
    }

    @Override
    public long placements() {
        return placementsBelow[PAWN_RANKS + 1];
    }

    @Override
    public int turn(Board board, int view) {
        return Square.file(chief(Symmetry.squares(view, board, pawn))) < FILES ? view : view ^ Symmetry.MIRROR_FILES;
    }

    @Override
    public long number(Board board, int view) {
        long pawns = Symmetry.squares(view, board, pawn);
        int chief = chief(pawns);
        long seniorities = 0;
        for (long rest = pawns ^ Bitboards.of(chief); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            seniorities |= 1L << seniority(Bitboards.first(rest));
        }
        return placementsBelow[Square.rank(chief)] + Combinations.number(seniorities, 0);
    }

    private static int chief(long pawns) {
        int chief = Bitboards.first(pawns);
        for (long rest = Bitboards.withoutFirst(pawns); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            if (seniority(Bitboards.first(rest)) > seniority(chief)) {
                chief = Bitboards.first(rest);
            }
        }
        return chief;
    }

    /** Counts down from 47 along a2, h2, a3, h3, ..., h7, b2, g2, ..., d7, e7. */
    private static int seniority(int square) {
        int mirroredPair = edgeDistance(square) * PAWN_RANKS + Square.rank(square) - 1;
        return PAWN_SQUARES - 1 - 2 * mirroredPair - Square.file(square) / FILES;
    }

    private static int edgeDistance(int square) {
        return Math.min(Square.file(square), Square.FILE_H - Square.file(square));
    }
}
