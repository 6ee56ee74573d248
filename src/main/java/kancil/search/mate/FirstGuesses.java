package kancil.search.mate;

import kancil.board.Attacks;
import kancil.board.Board;
import kancil.board.Move;
import kancil.search.tree.Checks;

/** The {@link ProofNumbers} of a move that has not been tried. A mate is cheap to prove where the defender has few choices. */
final class FirstGuesses {
    private static final int CHECK = 5;
    private static final int PER_FLIGHT_AFTER_CHECK = 25;
    private static final int CAPTURE = 80;
    private static final int QUIET_MOVE = 120;
    private static final int REFUTING_CHECK = 10;
    private static final int REFUTING_OTHER_ATTACK = 4;

    private static final int DEFENCE = 10;
    private static final int PER_FLIGHT = 8;
    private static final int FORCING_DEFENCE = 10;
    private static final int KING_MOVE = 6;
    private static final int HOLDING_BY_KILLER = 30;
    private static final int HOLDING_BY_FORCE = 50;
    private static final int HOLDING_QUIETLY = 100;

    private FirstGuesses() {}

    /** A killer has mated in a sibling. The last move that the attacker has must be a check that leaves no flight. */
    static long ofAttack(Board board, int move, boolean isKiller, boolean isLastMove) {
        boolean checks = Checks.isGivenBy(board, move) || Move.isCastling(move);
        int flights = checks ? Checks.flightsAfter(board, move) : 0;
        if (isLastMove && (!checks || flights > 0)) {
            return ProofNumbers.DISPROVEN;
        }
        int proof = checks ? CHECK + PER_FLIGHT_AFTER_CHECK * flights : Move.isNoisy(move) ? CAPTURE : QUIET_MOVE;
        return ProofNumbers.of(isKiller ? proof / 2 : proof, checks ? REFUTING_CHECK : REFUTING_OTHER_ATTACK);
    }

    static long ofDefence(Board board, int move, boolean isKiller) {
        int king = board.kingSquare(board.sideToMove());
        int flights = Long.bitCount(Attacks.king(king) & ~board.ours() & ~board.threats());
        int force = (Move.isNoisy(move) ? 1 : 0) + (Checks.isGivenBy(board, move) ? 1 : 0);
        return ProofNumbers.of(
                DEFENCE + PER_FLIGHT * flights + FORCING_DEFENCE * force + (Move.from(move) == king ? KING_MOVE : 0),
                isKiller ? HOLDING_BY_KILLER : force > 0 ? HOLDING_BY_FORCE : HOLDING_QUIETLY);
    }
}
