package kancil.eval.classical;

import static kancil.eval.Geometry.ahead;
import static kancil.eval.Geometry.behind;
import static kancil.eval.Geometry.beside;
import static kancil.eval.Geometry.stepBack;
import static kancil.eval.classical.Terms.BACKWARD;
import static kancil.eval.classical.Terms.CANDIDATE;
import static kancil.eval.classical.Terms.CONNECTED_PASSER;
import static kancil.eval.classical.Terms.DOUBLED;
import static kancil.eval.classical.Terms.ISOLATED;
import static kancil.eval.classical.Terms.PASSER;
import static kancil.eval.classical.Terms.PHALANX;
import static kancil.eval.classical.Terms.RAMMED;
import static kancil.eval.classical.Terms.SUPPORTED;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Square;
import kancil.eval.Geometry;

/** The terms that depend on the pawns alone. */
final class PawnStructure {
    private PawnStructure() {}

    static long score(Side us, Side them) {
        long supported = us.pawns & Attacks.pawns(us.color, us.pawns);
        long connected = supported | (us.pawns & beside(us.pawns));
        long unopposed = us.pawns & ~behind(us.color, them.pawns);
        long passers = us.passers(them);
        return weaknesses(us, them, unopposed)
                + us.eachByRank(SUPPORTED, supported)
                + us.eachByRank(PHALANX, us.pawns & Bitboards.east(us.pawns))
                + us.eachByRank(RAMMED, us.pawns & stepBack(us.color, them.pawns))
                + us.eachByRank(CANDIDATE, unopposed & connected & ~passers)
                + us.eachByRank(CONNECTED_PASSER, passers & connected)
                + passers(us, passers);
    }

    private static long weaknesses(Side us, Side them, long unopposed) {
        long isolated = us.pawns & ~beside(Geometry.files(us.pawns));
        long doubled = us.pawns & behind(us.color, us.pawns);
        long supportable = beside(us.pawns | ahead(us.color, us.pawns));
        long halted = stepBack(us.color, them.pawns | Attacks.pawns(them.color, them.pawns));
        long backward = us.pawns & halted & ~supportable & ~isolated;
        return split(us, ISOLATED, isolated, unopposed)
                + split(us, BACKWARD, backward, unopposed)
                + split(us, DOUBLED, doubled, isolated);
    }

    private static long split(Side us, Term term, long pawns, long worse) {
        return us.each(term, 0, pawns & ~worse) + us.each(term, 1, pawns & worse);
    }

    private static long passers(Side us, long passers) {
        long score = 0;
        for (long rest = passers; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int pawn = Bitboards.first(rest);
            score += us.entry(PASSER, Geometry.fromEdge(Square.file(pawn)), Square.relativeRank(us.color, pawn));
        }
        return score;
    }
}
