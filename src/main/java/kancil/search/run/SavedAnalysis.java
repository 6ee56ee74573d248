package kancil.search.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kancil.board.Board;
import kancil.board.Draws;
import kancil.board.Move;
import kancil.search.Line;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;
import kancil.search.tree.RootMove.Finding;
import kancil.search.tree.TtAccess;

/**
 * What a table from a file holds about the root.
 *
 * @param depth how deep the analysis had come, or 0 if it was of another position
 * @param line its result, if its last pass was exact
 */
record SavedAnalysis(int depth, Optional<Finding> line) {
    static final SavedAnalysis NONE = new SavedAnalysis(0, Optional.empty());

    static SavedAnalysis of(TtAccess tt, Board root) {
        long entry = tt.probe(root);
        if (TtEntry.bound(entry) == TtEntry.NO_BOUND) {
            return NONE;
        }
        int value = TtEntry.score(entry, 0);
        int depth = TtEntry.depth(entry);
        Board board = root.copy();
        List<Integer> pv = new ArrayList<>();
        for (int move = TtAccess.legalMove(board, entry);
                move != Move.NONE && pv.size() < 2 * depth && !Draws.repeats(board, pv.size() + 1);
                move = TtAccess.legalMove(board, tt.probe(board))) {
            pv.add(move);
            board.make(move);
        }
        boolean isWhole = !Value.isMate(value)
                || (pv.size() == Value.pliesToMate(value) && board.inCheck() && board.legalMoves().length == 0);
        return TtEntry.bound(entry) == TtEntry.EXACT && depth > 0 && !pv.isEmpty() && isWhole
                ? new SavedAnalysis(depth, Optional.of(new Finding(value, Line.Bound.EXACT, depth, pv.size(), pv)))
                : new SavedAnalysis(depth, Optional.empty());
    }
}
