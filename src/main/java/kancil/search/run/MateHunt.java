package kancil.search.run;

import java.util.ArrayList;
import java.util.List;
import kancil.board.Board;
import kancil.board.Color;
import kancil.search.Limits;
import kancil.search.mate.MateSolver;
import kancil.search.table.Value;
import kancil.search.tree.NodeCounter;
import kancil.search.tree.RootMove;

/**
 * Gives the {@link MateSolver} its share of one search. Where the defender has few choices the solver gets as many
 * nodes as the main search. In an ordinary position its proof number soon says so, and it gets almost none.
 */
final class MateHunt {
    /** Up to this proof number a mate is promising. Beyond it, the share falls with the cube. */
    private static final double PROMISING_EFFORT = 350;

    /** A game is won without knowing the mate, so on a clock the main search keeps more. */
    private static final double PROMISING_EFFORT_IN_PLAY = 150;

    /** When a mate is asked for, the main search only helps: it is better at making a mate shorter. */
    private static final double ASKED_SHARE = 3;

    private static final int FIRST_NODES = 32;

    /** One question to the solver. */
    private static final class Attempt {
        final int attacker;
        final int plies;
        final double leastShare;
        long nodes;
        int effortLeft;
        boolean isOver;

        Attempt(int attacker, int plies, double leastShare) {
            this.attacker = attacker;
            this.plies = plies;
            this.leastShare = leastShare;
        }

        double share(double promisingEffort) {
            return Math.max(leastShare, Math.min(1, Math.pow(promisingEffort / effortLeft, 3)));
        }
    }

    private final MateSolver solver;
    private final NodeCounter counter;
    private final Board root;
    private final double promisingEffort;
    private final List<Attempt> attempts = new ArrayList<>();
    private int shortestPlies = Integer.MAX_VALUE;
    private long solverNodes;

    MateHunt(MateSolver solver, NodeCounter counter, Board root, Limits limits) {
        int askedMoves = limits.mateMoves();
        promisingEffort = limits.clock().isPresent() ? PROMISING_EFFORT_IN_PLAY : PROMISING_EFFORT;
        this.solver = solver;
        this.counter = counter;
        this.root = root;
        if (askedMoves > 0) {
            attempts.add(new Attempt(root.sideToMove(), 2 * Math.min(Limits.MAX_DEPTH, askedMoves) - 1, ASKED_SHARE));
        }
        attempts.add(new Attempt(root.sideToMove(), MateSolver.ANY_LENGTH, askedMoves > 0 ? ASKED_SHARE : 0));
        attempts.add(new Attempt(Color.opposite(root.sideToMove()), MateSolver.ANY_LENGTH, 0));
    }

    /** Spends the nodes that are due, and returns the line of a mate that is quicker than {@code known}, or none. */
    List<Integer> work(RootMove.Finding known) {
        if (known.isMate()) {
            lookForQuicker(Value.pliesToMate(known.value()));
        }
        long mainNodes = counter.nodes() - solverNodes;
        for (Attempt attempt : attempts) {
            for (long due = due(attempt, mainNodes); due >= FIRST_NODES; due = due(attempt, mainNodes)) {
                List<Integer> mate = work(attempt, Math.min(due, attempt.nodes / 2 + FIRST_NODES));
                if (!mate.isEmpty() && mate.size() < shortestPlies) {
                    return mate;
                }
            }
        }
        return List.of();
    }

    private long due(Attempt attempt, long mainNodes) {
        return attempt.isOver || counter.isStopped()
                ? 0
                : (long) (attempt.share(promisingEffort) * mainNodes) - attempt.nodes;
    }

    private List<Integer> work(Attempt attempt, long nodes) {
        long before = counter.nodes();
        MateSolver.Progress progress = solver.work(root, attempt.attacker, attempt.plies, nodes);
        attempt.nodes += counter.nodes() - before;
        solverNodes += counter.nodes() - before;
        attempt.effortLeft = progress.effortLeft();
        attempt.isOver = progress.isRefuted() || !progress.mate().isEmpty();
        return progress.mate();
    }

    private void lookForQuicker(int plies) {
        if (plies < shortestPlies) {
            shortestPlies = plies;
            attempts.removeIf(attempt ->
                    attempt.leastShare == 0 || attempt.plies == MateSolver.ANY_LENGTH || attempt.plies >= plies);
            if (attempts.isEmpty() && plies > 2) {
                attempts.add(new Attempt(
                        plies % 2 == 1 ? root.sideToMove() : Color.opposite(root.sideToMove()), plies - 2, 0));
            }
        }
    }
}
