package kancil.eval.classical;

import static java.lang.Long.bitCount;
import static kancil.eval.classical.Terms.BISHOP_MOBILITY;
import static kancil.eval.classical.Terms.KNIGHT_MOBILITY;
import static kancil.eval.classical.Terms.QUEEN_MOBILITY;
import static kancil.eval.classical.Terms.ROOK_MOBILITY;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.eval.Geometry;

/** How many useful squares each officer reaches. Notes in the side what it attacks, for the terms that follow. */
final class Mobility {
    private Mobility() {}

    static long score(Side us, Side them) {
        long occupied = us.men | them.men;
        long stuckPawns = us.pawns & Geometry.stepBack(us.color, occupied);
        long useful = ~(stuckPawns | Bitboards.of(us.king) | Attacks.pawns(them.color, them.pawns));
        long zone = Geometry.kingZone(them.king);
        notePawnsAndKing(us);
        // Bishops and rooks see through the friends that they back up.
        return knights(us, useful, zone)
                + bishops(us, occupied ^ us.queens, useful, zone)
                + rooks(us, occupied ^ us.majors(), useful, zone)
                + queens(us, occupied, useful, zone);
    }

    private static void notePawnsAndKing(Side us) {
        long pushed = Bitboards.forward(us.color, us.pawns);
        long king = Attacks.king(us.king);
        us.pawnAttacks = Geometry.beside(pushed);
        us.attacks = us.pawnAttacks | king;
        us.doubleAttacks = (Bitboards.east(pushed) & Bitboards.west(pushed)) | (us.pawnAttacks & king);
        us.kingAttackers = 0;
    }

    private static long knights(Side us, long useful, long zone) {
        long score = 0;
        us.knightAttacks = 0;
        for (long rest = us.knights; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            long reach = Attacks.knight(Bitboards.first(rest));
            us.knightAttacks |= reach;
            note(us, reach, zone);
            score += us.entry(KNIGHT_MOBILITY, bitCount(reach & useful));
        }
        return score;
    }

    private static long bishops(Side us, long blockers, long useful, long zone) {
        long score = 0;
        us.bishopAttacks = 0;
        for (long rest = us.bishops; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            long reach = Attacks.bishop(Bitboards.first(rest), blockers);
            us.bishopAttacks |= reach;
            note(us, reach, zone);
            score += us.entry(BISHOP_MOBILITY, bitCount(reach & useful));
        }
        return score;
    }

    private static long rooks(Side us, long blockers, long useful, long zone) {
        long score = 0;
        us.rookAttacks = 0;
        for (long rest = us.rooks; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            long reach = Attacks.rook(Bitboards.first(rest), blockers);
            us.rookAttacks |= reach;
            note(us, reach, zone);
            score += us.entry(ROOK_MOBILITY, bitCount(reach & useful));
        }
        return score;
    }

    private static long queens(Side us, long blockers, long useful, long zone) {
        long score = 0;
        us.queenAttacks = 0;
        for (long rest = us.queens; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            long reach = Attacks.queen(Bitboards.first(rest), blockers);
            us.queenAttacks |= reach;
            note(us, reach, zone);
            score += us.entry(QUEEN_MOBILITY, bitCount(reach & useful));
        }
        return score;
    }

    private static void note(Side us, long reach, long zone) {
        us.doubleAttacks |= us.attacks & reach;
        us.attacks |= reach;
        us.kingAttackers += Geometry.any(reach & zone);
    }
}
