package kancil.eval.classical;

import static java.lang.Long.bitCount;
import static kancil.board.Piece.BISHOP;
import static kancil.board.Piece.KNIGHT;
import static kancil.board.Piece.PAWN;
import static kancil.board.Piece.QUEEN;
import static kancil.board.Piece.ROOK;
import static kancil.eval.Geometry.any;
import static kancil.eval.classical.Terms.ANY_PAWN;
import static kancil.eval.classical.Terms.KNIGHT_WITH_PAWN;
import static kancil.eval.classical.Terms.MATERIAL;
import static kancil.eval.classical.Terms.MORE_OFFICERS;
import static kancil.eval.classical.Terms.PAIR;
import static kancil.eval.classical.Terms.ROOK_WITH_PAWN;

import kancil.board.Bitboards;
import kancil.board.Piece;

/** What a side owns, and how its pieces go together. */
final class Material {
    static final int MINOR_POINTS = Piece.points(Piece.KNIGHT);

    private static final int ROOK_POINTS = Piece.points(ROOK);
    private static final int QUEEN_POINTS = Piece.points(QUEEN);

    // The piece values hold as they stand with this many pawns.
    private static final int USUAL_PAWNS = 5;

    private Material() {}

    static long score(Side us, Side them) {
        int extraPawns = bitCount(us.pawns) - USUAL_PAWNS;
        return us.each(MATERIAL, PAWN, us.pawns)
                + us.each(MATERIAL, KNIGHT, us.knights)
                + us.each(MATERIAL, BISHOP, us.bishops)
                + us.each(MATERIAL, ROOK, us.rooks)
                + us.each(MATERIAL, QUEEN, us.queens)
                + us.weigh(KNIGHT_WITH_PAWN, 0, bitCount(us.knights) * extraPawns)
                + us.weigh(ROOK_WITH_PAWN, 0, bitCount(us.rooks) * extraPawns)
                + us.weigh(ANY_PAWN, 0, any(us.pawns))
                + us.weigh(
                        MORE_OFFICERS, 0, Math.max(0, Math.min(bitCount(us.officers()) - bitCount(them.officers()), 1)))
                + pairs(us);
    }

    static int phase(Side white, Side black) {
        int phase = bitCount(white.minors() | black.minors())
                + 2 * bitCount(white.rooks | black.rooks)
                + 4 * bitCount(white.queens | black.queens);
        return Math.min(phase, Formula.FULL_PHASE);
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

    private static long pairs(Side us) {
        return us.weigh(PAIR, KNIGHT, any(Bitboards.withoutFirst(us.knights)))
                + us.weigh(PAIR, BISHOP, bishopPair(us))
                + us.weigh(PAIR, ROOK, any(Bitboards.withoutFirst(us.rooks)));
    }
}
