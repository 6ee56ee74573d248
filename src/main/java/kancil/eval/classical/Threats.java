package kancil.eval.classical;

import static kancil.eval.classical.Terms.CONTESTED_SQUARE;
import static kancil.eval.classical.Terms.HANGING_OFFICER;
import static kancil.eval.classical.Terms.HANGING_PAWN;
import static kancil.eval.classical.Terms.KING_ON_PAWN;
import static kancil.eval.classical.Terms.KNIGHT_HOP_AT_QUEEN;
import static kancil.eval.classical.Terms.MINOR_ON_MAJOR;
import static kancil.eval.classical.Terms.MINOR_ON_MINOR;
import static kancil.eval.classical.Terms.PAWN_ON_OFFICER;
import static kancil.eval.classical.Terms.PUSH_THREAT;
import static kancil.eval.classical.Terms.ROOK_ON_QUEEN;
import static kancil.eval.classical.Terms.SLIDE_AT_QUEEN;
import static kancil.eval.classical.Terms.WEAK_MINOR;

import kancil.board.Attacks;
import kancil.board.Bitboards;

/** The enemy men that a side attacks, or can attack with one safe move. */
final class Threats {
    private static final int RANK_3 = 2;

    private Threats() {}

    static long score(Side us, Side them) {
        long guarded = them.pawnAttacks | (them.doubleAttacks & ~us.doubleAttacks);
        return byLesserMen(us, them)
                + onWeakMen(us, them, us.attacks & ~guarded)
                + byPushes(us, them)
                + onQueen(us, them, ~guarded & ~us.men);
    }

    private static long byLesserMen(Side us, Side them) {
        long minorAttacks = us.knightAttacks | us.bishopAttacks;
        return us.each(PAWN_ON_OFFICER, us.turn, us.pawnAttacks & them.officers())
                + us.each(MINOR_ON_MINOR, us.turn, minorAttacks & them.minors())
                + us.each(MINOR_ON_MAJOR, us.turn, minorAttacks & them.majors())
                + us.each(ROOK_ON_QUEEN, us.turn, us.rookAttacks & them.queens);
    }

    private static long onWeakMen(Side us, Side them, long weak) {
        long hanging = weak & (~them.attacks | (us.doubleAttacks & ~them.doubleAttacks));
        return us.each(WEAK_MINOR, us.turn, weak & them.minors())
                + us.each(HANGING_OFFICER, us.turn, hanging & them.officers())
                + us.each(HANGING_PAWN, us.turn, hanging & them.pawns)
                + us.each(KING_ON_PAWN, us.turn, weak & them.pawns & Attacks.king(us.king))
                + us.each(CONTESTED_SQUARE, weak & them.attacks);
    }

    private static long byPushes(Side us, Side them) {
        long empty = ~(us.men | them.men);
        long single = Bitboards.forward(us.color, us.pawns) & empty;
        long twice = Bitboards.forward(us.color, single & Bitboards.relativeRank(us.color, RANK_3)) & empty;
        long safe = (single | twice) & ~them.pawnAttacks & (us.attacks | ~them.attacks);
        return us.each(PUSH_THREAT, us.turn, Attacks.pawns(us.color, safe) & them.officers());
    }

    private static long onQueen(Side us, Side them, long safe) {
        if (Long.bitCount(them.queens) != 1) {
            return 0;
        }
        int queen = Bitboards.first(them.queens);
        long slides = (us.bishopAttacks & Attacks.diagonals(queen)) | (us.rookAttacks & Attacks.orthogonals(queen));
        return us.each(KNIGHT_HOP_AT_QUEEN, us.turn, us.knightAttacks & Attacks.knight(queen) & safe)
                + us.each(SLIDE_AT_QUEEN, us.turn, slides & them.queenAttacks & us.doubleAttacks & safe);
    }
}
