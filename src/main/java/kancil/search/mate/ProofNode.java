package kancil.search.mate;

import static kancil.search.mate.ProofNumbers.INFINITE;

import kancil.board.Move;
import kancil.board.MoveGenerator;

/** The moves of the position at one ply of the solver's path, each with its {@link ProofNumbers}. */
final class ProofNode {
    /** Each move of the attacker costs this much, or the solver would follow checks for ever. */
    private static final int ATTACK_COST = 3;

    final int[] moves = new int[MoveGenerator.CAPACITY];
    final long[] numbers = new long[MoveGenerator.CAPACITY];
    int count;
    boolean attacks;

    // Written by sum: the mover needs only its easiest move, but the other side must answer every one.
    int easiest;
    int runnerUpEffort;
    int moverEffort;
    int otherEffort;

    private int killer;
    private int olderKiller;

    void sum() {
        easiest = 0;
        runnerUpEffort = INFINITE;
        int least = INFINITE;
        int greatest = 0;
        int total = 0;
        for (int index = 0; index < count; index++) {
            int effort = ProofNumbers.effort(numbers[index], attacks);
            runnerUpEffort = Math.min(runnerUpEffort, Math.max(least, effort));
            easiest = effort < least ? index : easiest;
            least = Math.min(least, effort);
            int answer = ProofNumbers.effort(numbers[index], !attacks);
            greatest = Math.max(greatest, answer);
            total += answer;
        }
        moverEffort = least == 0 || least == INFINITE ? least : Math.min(INFINITE - 1, least + moveCost());
        otherEffort = greatest == INFINITE ? INFINITE : Math.min(INFINITE - 1, total);
    }

    int moveCost() {
        return attacks ? ATTACK_COST : 0;
    }

    /** Returns the position's own numbers as of the last {@link #sum}, and remembers a move that has succeeded. */
    long conclude() {
        if (moverEffort == 0 && moves[easiest] != killer) {
            olderKiller = killer;
            killer = moves[easiest];
        }
        long result = attacks ? ProofNumbers.of(moverEffort, otherEffort) : ProofNumbers.of(otherEffort, moverEffort);
        return ProofNumbers.isProven(result) ? mate() : result;
    }

    boolean isKiller(int move) {
        return move == killer || move == olderKiller;
    }

    void forgetKillers() {
        killer = Move.NONE;
        olderKiller = Move.NONE;
    }

    /** The attacker takes the quickest of the mates that are proven, and the defender the slowest. */
    private long mate() {
        int best = easiest;
        for (int index = 0; index < count; index++) {
            int longer = ProofNumbers.plies(numbers[index]) - ProofNumbers.plies(numbers[best]);
            best = ProofNumbers.isProven(numbers[index]) && (attacks ? longer < 0 : longer > 0) ? index : best;
        }
        return ProofNumbers.proven(ProofNumbers.plies(numbers[best]) + 1, moves[best]);
    }
}
