package kancil.search;

import java.util.Comparator;
import java.util.List;
import kancil.board.Move;

/** Finds the best of the root moves that are not yet in a better line, to one depth. */
final class RootSearch {
    private static final Tunable FIRST_WINDOW = Tunable.of("AspirationWindow", 12, 5, 40);
    private static final Tunable WINDOW_GROWTH_PERCENT = Tunable.of("AspirationGrowth", 45, 20, 100);

    private static final int ASPIRATION_DEPTH = 4;
    private static final int MOST_PLIES_SPARED = 3;

    /** Large scores swing more: the window grows by the score's square over this. */
    private static final int SWING_SCALE = 12_000;

    private static final Comparator<RootMove> BEST_FIRST = Comparator.comparingInt(root -> -root.standing);

    /** Follows the root's progress. */
    interface Observer {
        void onMove(int depth, int move, int number);

        /** The score fell outside the window, and the best move holds a bound until it is searched again. */
        void onWindowMissed();
    }

    private final Tree tree;
    private final AlphaBeta alphaBeta;
    private final Learning learning;

    RootSearch(Tree tree) {
        this.tree = tree;
        learning = new Learning(tree);
        alphaBeta = new AlphaBeta(tree, learning);
    }

    /**
     * Brings the best of the candidates to their front. An aspiration window around the last score makes the search
     * cheaper, at the price of another pass when the score falls outside.
     */
    void search(List<RootMove> candidates, int depth, Observer observer) {
        // The best of only some moves is not the position's value, and must not be kept as that.
        boolean isComplete = candidates.size() == tree.legalMoveCount();
        int expected = candidates.get(0).score;
        boolean aspires = depth >= ASPIRATION_DEPTH && expected != Scores.NONE;
        int margin = aspires ? FIRST_WINDOW.get() + expected * expected / SWING_SCALE : 2 * Scores.INFINITE + 1;
        int alpha = Math.max(-Scores.INFINITE, expected - margin);
        int beta = Math.min(Scores.INFINITE, expected + margin);
        int spared = 0;
        while (true) {
            Frame root = alphaBeta.openRoot(Math.max(1, depth - spared), alpha, beta, candidates.get(0).move);
            searchMoves(root, candidates, observer);
            candidates.sort(BEST_FIRST);
            int score = isComplete ? alphaBeta.conclude(root, root.bestScore) : root.bestScore;
            if (tree.isStopped() || (score > alpha && score < beta)) {
                return;
            }
            observer.onWindowMissed();
            if (score <= alpha) {
                beta = Math.max(alpha + 2, (alpha + beta) / 2);
                alpha = Math.max(-Scores.INFINITE, score - margin);
                spared = 0;
            } else {
                beta = Math.min(Scores.INFINITE, score + margin);
                // A move that beats expectations is likely to be played anyway, so confirming it may cost less.
                spared = Scores.isDecisive(score) ? 0 : Math.min(MOST_PLIES_SPARED, spared + 1);
            }
            margin = Math.min(2 * Scores.INFINITE, margin + margin * WINDOW_GROWTH_PERCENT.get() / 100);
        }
    }

    private void searchMoves(Frame root, List<RootMove> candidates, Observer observer) {
        MoveLoop loop = alphaBeta.moveLoop();
        candidates.forEach(candidate -> candidate.standing = -Scores.INFINITE);
        loop.begin(root);
        for (int move = root.picker.next(); move != Move.NONE; move = root.picker.next()) {
            int index = indexOf(candidates, move);
            if (index < 0) {
                continue;
            }
            observer.onMove(tree.rootDepth, move, ++root.moveCount);
            long nodesBefore = tree.counter.nodes();
            int score = loop.searchMove(root, move, learning.historyOf(root, move), 0);
            candidates.get(index).nodes += tree.counter.nodes() - nodesBefore;
            if (tree.isStopped()) {
                return;
            }
            if (root.moveCount == 1 || score > root.alpha) {
                record(candidates.get(index), root, score);
            }
            if (loop.cutsOff(root, move, score)) {
                return;
            }
        }
    }

    private void record(RootMove candidate, Frame root, int score) {
        candidate.standing = score;
        candidate.score = score;
        candidate.depth = tree.rootDepth;
        candidate.selectiveDepth = tree.selectiveDepth;
        if (score <= root.alpha) {
            candidate.bound = Line.Bound.UPPER;
        } else {
            candidate.bound = score >= root.beta ? Line.Bound.LOWER : Line.Bound.EXACT;
            tree.variations.extend(0, candidate.move);
            candidate.variation = tree.variations.fromRoot();
        }
    }

    private static int indexOf(List<RootMove> candidates, int move) {
        int index = candidates.size() - 1;
        while (index >= 0 && candidates.get(index).move != move) {
            index--;
        }
        return index;
    }
}
