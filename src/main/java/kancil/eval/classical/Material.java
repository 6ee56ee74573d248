package kancil.eval.classical;

import static java.lang.Long.bitCount;
import static kancil.board.Piece.BISHOP;
import static kancil.board.Piece.KNIGHT;
import static kancil.board.Piece.PAWN;
import static kancil.board.Piece.QUEEN;
import static kancil.board.Piece.ROOK;
import static kancil.eval.classical.Geometry.any;
import static kancil.eval.classical.Terms.MATERIAL;
import static kancil.eval.classical.Terms.OFFICER_LEAD;
import static kancil.eval.classical.Terms.PAIR;
import static kancil.eval.classical.Terms.PAWN_COUNT;
import static kancil.eval.classical.Terms.PIECE_WITH_PAWN;

import kancil.board.Bitboards;

/** What a side owns, and how its pieces go together. */
final class Material {
    static final int MAX_PAWNS = 8;
    static final int MINOR_POINTS = 3;

    private static final int ROOK_POINTS = 5;
    private static final int QUEEN_POINTS = 9;

    // The piece values hold as they stand with this many pawns.
    private static final int USUAL_PAWNS = 5;

    private Material() {}

    static long score(Side us, Side them) {
        int pawns = pawnCount(us);
        int lead = bitCount(us.officers()) - bitCount(them.officers());
        return us.each(MATERIAL, PAWN, us.pawns)
                + us.entry(PAWN_COUNT, pawns)
                + officers(us, KNIGHT, us.knights, pawns)
                + officers(us, BISHOP, us.bishops, pawns)
                + officers(us, ROOK, us.rooks, pawns)
                + officers(us, QUEEN, us.queens, pawns)
                + pairs(us)
                + us.entry(OFFICER_LEAD, Math.max(0, Math.min(lead, OFFICER_LEAD.columns() - 1)));
    }

    static int phase(Side white, Side black) {
        int phase = bitCount(white.minors() | black.minors())
                + 2 * bitCount(white.rooks | black.rooks)
                + 4 * bitCount(white.queens | black.queens);
        return Math.min(phase, Formula.FULL_PHASE);
    }

    /** Returns the number of pawns as a table index: a setup may have more than a game. */
    static int pawnCount(Side side) {
        return Math.min(bitCount(side.pawns), MAX_PAWNS);
    }

    /** Returns the textbook value, in pawns, of any piece but the king. */
    static int points(int type) {
        return switch (type) {
            case PAWN -> 1;
            case ROOK -> ROOK_POINTS;
            case QUEEN -> QUEEN_POINTS;
            default -> MINOR_POINTS;
        };
    }

    static int officerPoints(Side side) {
        return MINOR_POINTS * bitCount(side.minors())
                + ROOK_POINTS * bitCount(side.rooks)
                + QUEEN_POINTS * bitCount(side.queens);
    }

    /** Returns 1 with bishops on both colours, else 0. */
    static int bishopPair(Side side) {
        return any(side.bishops & Bitboards.LIGHT_SQUARES) & any(side.bishops & ~Bitboards.LIGHT_SQUARES);
    }

    private static long officers(Side us, int type, long squares, int pawns) {
        return us.each(MATERIAL, type, squares)
                + us.times(PIECE_WITH_PAWN, type, bitCount(squares) * (pawns - USUAL_PAWNS));
    }

    private static long pairs(Side us) {
        return us.times(PAIR, KNIGHT, any(Bitboards.withoutFirst(us.knights)))
                + us.times(PAIR, BISHOP, bishopPair(us))
                + us.times(PAIR, ROOK, any(Bitboards.withoutFirst(us.rooks)));
    }
}
