package kancil.eval.classical;

import static kancil.board.Piece.BISHOP;
import static kancil.board.Piece.KNIGHT;
import static kancil.board.Piece.PAWN;
import static kancil.board.Piece.QUEEN;
import static kancil.board.Piece.ROOK;
import static kancil.eval.Geometry.any;
import static kancil.eval.classical.Terms.DANGER_BASE;
import static kancil.eval.classical.Terms.KING_ATTACKERS;
import static kancil.eval.classical.Terms.KING_FLIGHTS;
import static kancil.eval.classical.Terms.SAFE_CHECK;
import static kancil.eval.classical.Terms.UNSAFE_CHECK;
import static kancil.eval.classical.Terms.WEAK_ZONE_SQUARE;
import static kancil.eval.classical.Terms.ZONE_ATTACK;
import static kancil.eval.classical.Terms.ZONE_PAWN;

import kancil.board.Attacks;
import kancil.eval.Geometry;

/** The danger that a side brings to the enemy king. */
final class KingAttack {
    private static final int MIN_ATTACKERS_WITHOUT_QUEEN = 2;

    private KingAttack() {}

    static long score(Side us, Side them) {
        if (us.queens == 0 && us.kingAttackers < MIN_ATTACKERS_WITHOUT_QUEEN) {
            return 0;
        }
        // A square that only the king or queen guards is hardly guarded.
        long weak = us.attacks & ~them.doubleAttacks & (~them.attacks | them.queenAttacks | Attacks.king(them.king));
        return Formula.attack(us.entry(DANGER_BASE, any(us.queens), us.turn)
                + zone(us, them, weak)
                + checks(us, them, ~them.attacks | (weak & us.doubleAttacks)));
    }

    private static long zone(Side us, Side them, long weak) {
        long zone = Geometry.kingZone(them.king);
        return us.entry(KING_ATTACKERS, Math.min(us.kingAttackers, KING_ATTACKERS.columns() - 1))
                + us.each(ZONE_ATTACK, PAWN, zone & us.pawnAttacks)
                + us.each(ZONE_ATTACK, KNIGHT, zone & us.knightAttacks)
                + us.each(ZONE_ATTACK, BISHOP, zone & us.bishopAttacks)
                + us.each(ZONE_ATTACK, ROOK, zone & us.rookAttacks)
                + us.each(ZONE_ATTACK, QUEEN, zone & us.queenAttacks)
                + us.each(WEAK_ZONE_SQUARE, zone & weak)
                + us.each(ZONE_PAWN, zone & them.pawns)
                + us.entry(KING_FLIGHTS, Long.bitCount(Attacks.king(them.king) & ~them.men & ~us.attacks));
    }

    private static long checks(Side us, Side them, long safe) {
        long occupied = us.men | them.men;
        long diagonals = Attacks.bishop(them.king, occupied) & ~us.men;
        long orthogonals = Attacks.rook(them.king, occupied) & ~us.men;
        long byKnight = Attacks.knight(them.king) & ~us.men & us.knightAttacks;
        long byBishop = diagonals & us.bishopAttacks;
        long byRook = orthogonals & us.rookAttacks;
        long byQueen = (diagonals | orthogonals) & us.queenAttacks & ~them.queenAttacks;
        return safeChecks(us, KNIGHT, byKnight & safe)
                + safeChecks(us, BISHOP, byBishop & safe)
                + safeChecks(us, ROOK, byRook & safe)
                + safeChecks(us, QUEEN, byQueen & safe)
                + us.each(UNSAFE_CHECK, (byKnight | byBishop | byRook) & ~safe);
    }

    private static long safeChecks(Side us, int type, long squares) {
        return us.each(SAFE_CHECK, SAFE_CHECK.index(type, us.turn), squares);
    }
}
