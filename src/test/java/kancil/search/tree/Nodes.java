package kancil.search.tree;

import kancil.board.Board;
import kancil.eval.classical.ClassicalEvaluator;
import kancil.search.table.TranspositionTable;
import kancil.search.table.Value;

/** Frames for testing one step of the search by itself. */
final class Nodes {
    private Nodes() {}

    /** Returns a level, null-window node two plies down, of which the table knows nothing. */
    static Frame plain(ThreadData data, int depth) {
        Frame node = data.stack.at(2);
        node.open(depth, -1, 0, false);
        node.ttScore = Value.NONE;
        node.staticScore = 0;
        node.bestScore = -1;
        return node;
    }

    static ThreadData threadAt(Board board) {
        ThreadData data = new ThreadData(new TranspositionTable(1), new ClassicalEvaluator(0));
        data.start(board, SearchSettings.DEFAULT);
        return data;
    }
}
