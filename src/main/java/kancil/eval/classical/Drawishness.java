package kancil.eval.classical;

import static java.lang.Long.bitCount;
import static kancil.eval.Geometry.any;
import static kancil.eval.classical.Terms.FEW_PAWNS;
import static kancil.eval.classical.Terms.OPPOSITE_BISHOPS;
import static kancil.eval.classical.Terms.PAWNLESS;
import static kancil.eval.classical.Terms.ROOK_ENDING;
import static kancil.eval.classical.Terms.UNWINNABLE;

import kancil.board.Bitboards;
import kancil.eval.Geometry;

/** How much of a lead counts, given the material that is left to win with. */
final class Drawishness {
    private static final long UNSCALED = TaperedScore.of(Formula.FULL_SCALE, Formula.FULL_SCALE);

    private Drawishness() {}

    /** Returns the scale for White's score, out of {@link Formula#FULL_SCALE}. */
    static int scale(int score, Side white, Side black, int phase) {
        Side leader = score >= 0 ? white : black;
        Side other = score >= 0 ? black : white;
        return Formula.taper(weight(leader, other), phase);
    }

    static long weight(Side leader, Side other) {
        int pawns = bitCount(leader.pawns);
        if (pawns == 0) {
            return withoutPawns(leader, other);
        }
        if (Endgames.isWrongRookPawn(leader, other)) {
            return leader.entry(UNWINNABLE, 0);
        }
        long bishops = leader.bishops | other.bishops;
        long officers = leader.officers() | other.officers();
        if (isOneEach(leader.bishops, other.bishops) && bitCount(bishops & Bitboards.LIGHT_SQUARES) == 1) {
            return leader.entry(
                    OPPOSITE_BISHOPS, any(officers ^ bishops), Math.min(pawns, OPPOSITE_BISHOPS.columns() - 1));
        }
        return pawns < FEW_PAWNS.columns() ? withFewPawns(leader, other, pawns) : UNSCALED;
    }

    private static long withoutPawns(Side leader, Side other) {
        if (!Endgames.canForceMate(leader)) {
            return leader.entry(UNWINNABLE, 0);
        }
        int lead = Material.officerPoints(leader) - Material.officerPoints(other);
        return lead < PAWNLESS.columns() ? leader.entry(PAWNLESS, Math.max(0, lead)) : UNSCALED;
    }

    private static long withFewPawns(Side leader, Side other, int pawns) {
        int bothWings = any(leader.pawns & Geometry.QUEENSIDE) & any(leader.pawns & ~Geometry.QUEENSIDE);
        long officers = leader.officers() | other.officers();
        if (officers == 0) {
            return UNSCALED;
        }
        if (officers == (leader.rooks | other.rooks) && isOneEach(leader.rooks, other.rooks)) {
            return leader.entry(ROOK_ENDING, bothWings, pawns);
        }
        boolean pieceUp = Material.officerPoints(leader) - Material.officerPoints(other) >= Material.MINOR_POINTS;
        return pieceUp ? UNSCALED : leader.entry(FEW_PAWNS, bothWings, pawns);
    }

    private static boolean isOneEach(long first, long second) {
        return bitCount(first) == 1 && bitCount(second) == 1;
    }
}
