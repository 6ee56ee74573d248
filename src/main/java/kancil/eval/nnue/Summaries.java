package kancil.eval.nnue;

import static kancil.eval.Geometry.any;

import kancil.board.Attacks;
import kancil.board.Bitboards;

/**
 * Inputs that belong to no square. Each sums up one thing about the whole position in a number, which has a row of
 * its own: the two sides' pieces, their pawns, what they have en prise, and the attack on each king.
 */
final class Summaries {
    /** How many a side has at a time. */
    static final int EACH = 5;

    // The values that each of the digits below can take, for one side.
    private static final int ARMIES = 3 * 3 * 3 * 2;
    private static final int PAWN_COUNTS = 9;
    private static final int BISHOP_PAIRINGS = 3;
    private static final int LOSSES = 3 * 3;
    private static final int ASSAULTS = 3 * 2 * 2 * 2 * 3 * 2;

    // Where each summary's rows start.
    private static final int MATERIAL = ThreatInputs.ON_SQUARES;
    private static final int PAWNS = MATERIAL + ARMIES * ARMIES;
    private static final int EN_PRISE = PAWNS + BISHOP_PAIRINGS * PAWN_COUNTS * PAWN_COUNTS;
    private static final int OUR_ASSAULT = EN_PRISE + LOSSES * LOSSES;
    private static final int THEIR_ASSAULT = OUR_ASSAULT + ASSAULTS;

    static final int END = THEIR_ASSAULT + ASSAULTS;

    private Summaries() {}

    /** Writes each summary's inputs as a {@link ThreatChange#pair}. */
    static void find(Army white, Army black, int[] inputs) {
        int pawns = PAWNS + bishopPairing(white, black) * PAWN_COUNTS * PAWN_COUNTS;
        int byWhite = assault(white, black);
        int byBlack = assault(black, white);
        inputs[0] = compared(MATERIAL, ARMIES, army(white), army(black));
        inputs[1] = compared(pawns, PAWN_COUNTS, upTo(8, white.pawns), upTo(8, black.pawns));
        inputs[2] = compared(EN_PRISE, LOSSES, losses(white, black), losses(black, white));
        inputs[3] = ThreatChange.pair(OUR_ASSAULT + byWhite, THEIR_ASSAULT + byWhite);
        inputs[4] = ThreatChange.pair(THEIR_ASSAULT + byBlack, OUR_ASSAULT + byBlack);
    }

    /** Each side sees a number of two digits, of which its own is the first. */
    private static int compared(int first, int base, int white, int black) {
        return ThreatChange.pair(first + white * base + black, first + black * base + white);
    }

    private static int army(Army side) {
        return ((upTo(2, side.knights) * 3 + upTo(2, side.bishops)) * 3 + upTo(2, side.rooks)) * 2 + any(side.queens);
    }

    /** Returns 0 unless each side has one bishop; then 1 for like colours, and 2 for opposite ones. */
    private static int bishopPairing(Army white, Army black) {
        boolean oneEach = Long.bitCount(white.bishops) == 1 && Long.bitCount(black.bishops) == 1;
        return oneEach ? 1 + Long.bitCount((white.bishops | black.bishops) & Bitboards.LIGHT_SQUARES) % 2 : 0;
    }

    private static int losses(Army side, Army enemy) {
        long enPrise = side.enPrise(enemy);
        return upTo(2, enPrise & ~side.pawns) * 3 + upTo(2, enPrise & side.pawns);
    }

    /** Which pieces have a safe check, how many squares by the king are weak, and whether a queen can use them. */
    private static int assault(Army attacker, Army defender) {
        long feeblyHeld = ~defender.doubleAttacks & (~defender.attacks | defender.kingAttacks | defender.queenAttacks);
        long weak = attacker.attacks & feeblyHeld;
        long safe = ~attacker.all & (~defender.attacks | (weak & attacker.doubleAttacks));
        int checks = upTo(2, safe & attacker.queenAttacks & (defender.bishopChecks | defender.rookChecks));
        checks = checks * 2 + any(safe & attacker.rookAttacks & defender.rookChecks);
        checks = checks * 2 + any(safe & attacker.bishopAttacks & defender.bishopChecks);
        checks = checks * 2 + any(safe & attacker.knightAttacks & Attacks.knight(defender.kingSquare));
        return (checks * 3 + upTo(2, weak & defender.kingAttacks)) * 2 + any(attacker.queens);
    }

    private static int upTo(int most, long squares) {
        return Math.min(most, Long.bitCount(squares));
    }
}
