package kancil.search.order;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.search.tuning.Tunable;

/** What the board alone says for a quiet move: that it gives a safe check, or flees from a lesser piece. */
final class QuietHints {
    private static final Tunable THREAT_BONUS = Tunable.of("PawnThreatBonus", 10_247, 0, 30_000);
    private static final Tunable CHECK_BONUS = Tunable.of("CheckBonus", 8193, 0, 30_000);

    /** By piece type, what a threat to it is worth, in halves of a pawn's threat to a minor piece. */
    private static final int[] THREAT_HALVES = {0, 2, 2, 3, 4, 0};

    /** By piece type, the unattacked squares from which it would give check. */
    private final long[] safeChecks = new long[Piece.TYPE_COUNT];

    /** By piece type, the squares on which a piece of less value would attack it. */
    private final long[] dangers = new long[Piece.TYPE_COUNT];

    void survey(Board board) {
        int them = Color.opposite(board.sideToMove());
        int king = board.kingSquare(them);
        long safe = ~board.threats();
        safeChecks[Piece.KNIGHT] = Attacks.knight(king) & safe;
        safeChecks[Piece.BISHOP] = Attacks.bishop(king, board.occupied()) & safe;
        safeChecks[Piece.ROOK] = Attacks.rook(king, board.occupied()) & safe;
        safeChecks[Piece.QUEEN] = safeChecks[Piece.BISHOP] | safeChecks[Piece.ROOK];

        long attacked = Attacks.pawns(them, board.pieces(them, Piece.PAWN));
        dangers[Piece.KNIGHT] = attacked;
        dangers[Piece.BISHOP] = attacked;
        for (long rest = board.pieces(them, Piece.KNIGHT); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            attacked |= Attacks.knight(Bitboards.first(rest));
        }
        for (long rest = board.pieces(them, Piece.BISHOP); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            attacked |= Attacks.bishop(Bitboards.first(rest), board.occupied());
        }
        dangers[Piece.ROOK] = attacked;
        for (long rest = board.pieces(them, Piece.ROOK); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            attacked |= Attacks.rook(Bitboards.first(rest), board.occupied());
        }
        dangers[Piece.QUEEN] = attacked;
    }

    /** Returns the bonus for a move by a piece of this type, in the position last surveyed. */
    int bonus(int type, int move) {
        int escapes = bit(dangers[type], Move.from(move)) - bit(dangers[type], Move.to(move));
        return THREAT_BONUS.get() / 2 * THREAT_HALVES[type] * escapes
                + CHECK_BONUS.get() * bit(safeChecks[type], Move.to(move));
    }

    private static int bit(long squares, int square) {
        return (int) (squares >>> square) & 1;
    }
}
