package kancil.eval.classical;

import static kancil.eval.Geometry.any;
import static kancil.eval.classical.Terms.ESCORTED_PASSER;
import static kancil.eval.classical.Terms.PASSER_PATH;
import static kancil.eval.classical.Terms.ROOK_BEHIND_PASSER;
import static kancil.eval.classical.Terms.UNSTOPPABLE_PASSER;

import kancil.board.Bitboards;
import kancil.board.Square;
import kancil.eval.Geometry;

/** How the pieces help or hinder a side's passed pawns. */
final class PassedPawns {
    private static final int LAST_RANK = 7;

    // From its first square a pawn takes two steps at once.
    private static final int MAX_PUSHES = 5;

    private PassedPawns() {}

    static long score(Side us, Side them) {
        long passers = us.passers(them);
        if (passers == 0) {
            return 0;
        }
        long score = us.each(ROOK_BEHIND_PASSER, us.rooks & Geometry.behind(us.color, passers));
        for (long rest = passers; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            score += path(us, them, Bitboards.first(rest));
        }
        return them.officers() == 0 ? score + us.weigh(UNSTOPPABLE_PASSER, 0, any(runners(us, them, passers))) : score;
    }

    private static long path(Side us, Side them, int pawn) {
        int rank = Square.relativeRank(us.color, pawn);
        long stop = Bitboards.of(pawn + Square.forward(us.color));
        long path = Geometry.ahead(us.color, Bitboards.of(pawn));
        long barred = them.men | them.attacks;
        // Each hindrance implies the next: 3 is blockaded, 2 cannot step safely, 1 is stopped further on, 0 is free.
        int hindrance = any(stop & them.men) + any(stop & barred) + any(path & barred);
        return us.entry(PASSER_PATH, hindrance, rank) + us.weigh(ESCORTED_PASSER, rank, any(stop & us.attacks));
    }

    /** Returns the passers that the enemy king cannot catch, by the rule of the square. */
    private static long runners(Side us, Side them, long passers) {
        long runners = 0;
        for (long rest = passers & ~Geometry.behind(us.color, us.men); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int pawn = Bitboards.first(rest);
            int pushes = Math.min(LAST_RANK - Square.relativeRank(us.color, pawn), MAX_PUSHES);
            if (pushes < Square.distance(them.king, Geometry.promotionSquare(us.color, pawn)) - them.turn) {
                runners |= Bitboards.of(pawn);
            }
        }
        return runners;
    }
}
