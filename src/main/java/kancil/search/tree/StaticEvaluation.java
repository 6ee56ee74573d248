package kancil.search.tree;

import kancil.board.Board;
import kancil.board.Draws;
import kancil.eval.Evaluator;
import kancil.search.order.CorrectionHistory;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;

/** What a position is worth without a search: the evaluator's score, and what the path adds to it. */
final class StaticEvaluation {
    /** The network credits the side to move with more than a search finds. */
    private static final int TEMPO = 14;

    /** At this fifty-move count an advantage would be worth nothing; at the real limit it keeps half. */
    private static final int FADING_PLIES = 2 * Draws.FIFTY_MOVE_PLIES;

    final CorrectionHistory corrections = new CorrectionHistory();

    private final Evaluator evaluator;

    StaticEvaluation(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** Takes the tempo off the evaluator's score, and adds the fifty-move count and a learnt correction. */
    static int corrected(Board board, int rawEvaluation, int correction) {
        if (rawEvaluation == Evaluator.KNOWN_DRAW) {
            return rawEvaluation;
        }
        int fading = FADING_PLIES - Math.min(Draws.FIFTY_MOVE_PLIES, board.halfmoveClock());
        int score = (rawEvaluation - TEMPO) * fading / FADING_PLIES + correction;
        return Math.max(-Evaluator.LIMIT, Math.min(Evaluator.LIMIT, score));
    }

    /** Returns the evaluator's score, from the table's entry if that has one. */
    int raw(Board board, long ttEntry) {
        int remembered = TtEntry.evaluation(ttEntry);
        return remembered == Value.NONE ? evaluator.evaluate(board) : remembered;
    }

    void clear() {
        corrections.clear();
    }
}
