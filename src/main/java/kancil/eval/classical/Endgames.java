package kancil.eval.classical;

import static java.lang.Long.bitCount;
import static kancil.board.Bitboards.LIGHT_SQUARES;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Square;
import kancil.eval.Geometry;

/** Elementary endings, whose result is known. In a won one the score only has to lead the search to the mate. */
final class Endgames {
    /** Stands for a position that is not an elementary ending. */
    static final int UNKNOWN = Integer.MIN_VALUE;

    private static final int DRAW = 0;
    private static final int WIN = 1000;

    // More than the fitted weights give for material, so that taking the last enemy man never lowers the score.
    private static final int PER_POINT = 300;

    private static final int PER_PAWN_STEP = 30;
    private static final int PER_STEP_TO_EDGE = 40;
    private static final int PER_STEP_TO_CORNER = 100;
    private static final int PER_STEP_CLOSER = 20;
    private static final int LAST = 7;

    private static final KingAndPawnTable KING_AND_PAWN = new KingAndPawnTable();

    private Endgames() {}

    /** Returns the score for White, or {@link #UNKNOWN}. */
    static int score(Board board, Side white, Side black) {
        int whiteMen = bitCount(white.men);
        int blackMen = bitCount(black.men);
        if (whiteMen > 2 && blackMen > 2) {
            return UNKNOWN;
        }
        if (whiteMen > blackMen || (whiteMen == blackMen && white.queens != 0)) {
            return forStrongSide(board, white, black);
        }
        int score = forStrongSide(board, black, white);
        return score == UNKNOWN ? UNKNOWN : -score;
    }

    /** Tells whether a side's officers can mate a bare king against its will. */
    static boolean canForceMate(Side side) {
        return side.majors() != 0
                || Material.bishopPair(side) != 0
                || (side.knights != 0 && side.bishops != 0)
                || bitCount(side.knights) > 2;
    }

    /** Tells whether a side has only pawns on one edge file, and no piece that can drive the king from their corner. */
    static boolean isWrongRookPawn(Side strong, Side weak) {
        boolean oneEdge = (strong.pawns & ~Bitboards.FILE_A) == 0 || (strong.pawns & ~Bitboards.FILE_H) == 0;
        if (!oneEdge || (strong.majors() | strong.knights) != 0) {
            return false;
        }
        int corner = Geometry.promotionSquare(strong.color, Bitboards.first(strong.pawns));
        long cornerColor = Bitboards.contains(LIGHT_SQUARES, corner) ? LIGHT_SQUARES : ~LIGHT_SQUARES;
        return (strong.bishops & cornerColor) == 0 && Square.distance(weak.king, corner) <= 1;
    }

    private static int forStrongSide(Board board, Side strong, Side weak) {
        if (bitCount(weak.men) == 1) {
            return againstBareKing(board, strong, weak);
        }
        boolean queenAgainstLess = bitCount(strong.men) == 2 && strong.queens != 0 && (weak.rooks | weak.minors()) != 0;
        return queenAgainstLess ? lead(strong, weak) + toEdge(weak.king) + closeness(strong, weak) : UNKNOWN;
    }

    private static int againstBareKing(Board board, Side strong, Side weak) {
        if (weak.turn == 1 && !board.inCheck() && (Attacks.king(weak.king) & ~board.threats()) == 0) {
            return DRAW;
        }
        if (canForceMate(strong)) {
            return Formula.limited(WIN + lead(strong, weak) + pawnSteps(strong) + matingNet(strong, weak));
        }
        if (strong.pawns == 0 || isWrongRookPawn(strong, weak)) {
            return DRAW;
        }
        if (bitCount(strong.men) == 2) {
            return KING_AND_PAWN.wins(strong, weak) ? WIN + pawnSteps(strong) : DRAW;
        }
        return UNKNOWN;
    }

    private static int lead(Side strong, Side weak) {
        return PER_POINT * (Material.officerPoints(strong) + bitCount(strong.pawns) - Material.officerPoints(weak));
    }

    private static int pawnSteps(Side strong) {
        int steps = 0;
        for (long rest = strong.pawns; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            steps += Square.relativeRank(strong.color, Bitboards.first(rest));
        }
        return PER_PAWN_STEP * steps;
    }

    private static int matingNet(Side strong, Side weak) {
        boolean oneBishopColor = strong.majors() == 0 && strong.bishops != 0 && Material.bishopPair(strong) == 0;
        return closeness(strong, weak) + (oneBishopColor ? toCorner(weak.king, strong.bishops) : toEdge(weak.king));
    }

    private static int toEdge(int king) {
        return PER_STEP_TO_EDGE * (LAST - Geometry.fromEdge(Square.file(king)) - Geometry.fromEdge(Square.rank(king)));
    }

    // Bishop and knight mate only in a corner of the bishop's colour, furthest from the other long diagonal.
    private static int toCorner(int king, long bishops) {
        int file = (bishops & LIGHT_SQUARES) == 0 ? LAST - Square.file(king) : Square.file(king);
        return PER_STEP_TO_CORNER * Math.abs(file - Square.rank(king));
    }

    private static int closeness(Side strong, Side weak) {
        int gap = Geometry.gap(strong.king, weak.king);
        return PER_STEP_CLOSER * (2 * LAST - Square.file(gap) - Square.rank(gap));
    }
}
