package kancil.search;

import java.util.ArrayList;
import java.util.List;
import kancil.board.Board;
import kancil.board.Draws;
import kancil.eval.Evaluator;

/** A move at the root, and the last thing that one thread's search established about it. */
final class RootMove {
    final int move;

    /** The tablebases' order of merit, which the search may only refine; 0 without them. */
    final int rank;

    /** The tablebases' score, or {@link Scores#NONE}. */
    private final int knownScore;

    /** The score in the current pass, or minus infinity if it is only known to be worse than another move. */
    int standing = -Scores.INFINITE;

    int score = Scores.NONE;
    Line.Bound bound = Line.Bound.EXACT;
    int depth = 1;
    int selectiveDepth = 1;
    int[] variation;
    long nodes;

    RootMove(int move, int rank, int knownScore) {
        this.move = move;
        this.rank = rank;
        this.knownScore = knownScore;
        variation = new int[] {move};
    }

    Line line(Board root) {
        return line(root, score, bound);
    }

    /** Returns the line of a search that was cut short. A bound stands in as the score, but claims no mate. */
    Line tentativeLine(Board root) {
        if (score != Scores.NONE && bound == Line.Bound.EXACT) {
            return line(root);
        }
        int guess = score == Scores.NONE ? Scores.DRAW : Math.max(-Evaluator.LIMIT, Math.min(Evaluator.LIMIT, score));
        return line(root, guess, Line.Bound.EXACT);
    }

    private Line line(Board root, int searched, Line.Bound searchedBound) {
        boolean known = knownScore != Scores.NONE && !(Scores.isMate(searched) && Scores.isDecisive(knownScore));
        Score shown = Score.of(known ? knownScore : searched, root);
        return new Line(depth, selectiveDepth, shown, known ? Line.Bound.EXACT : searchedBound, playableMoves(root));
    }

    /** Cuts the variation where the game would end: match runners object to moves beyond that. */
    private List<Integer> playableMoves(Board root) {
        List<Integer> moves = new ArrayList<>();
        for (int next : variation) {
            moves.add(next);
            root.make(next);
            if (root.halfmoveClock() >= Draws.FIFTY_MOVE_PLIES
                    || Draws.isThreefold(root)
                    || Draws.isDeadMaterial(root)) {
                break;
            }
        }
        moves.forEach(made -> root.unmake());
        return moves;
    }
}
