package kancil.search.tree;

import kancil.board.Board;
import kancil.eval.Evaluator;
import kancil.search.order.History;
import kancil.search.table.TranspositionTable;

/** All that one thread searches with. The steps of the search take from it the parts that they need. */
public final class ThreadData {
    final History history = new History();
    final SearchStack stack = new SearchStack(history);
    final PvTable pv = new PvTable();
    final Tree tree;
    final TablebaseProbes tablebases = new TablebaseProbes();
    final MateTableProbes mateTables;
    final TtAccess tt;
    final StaticEvaluation evaluation;

    public ThreadData(TranspositionTable table, Evaluator evaluator) {
        tt = new TtAccess(table);
        tree = new Tree(history);
        mateTables = new MateTableProbes(tree, pv);
        evaluation = new StaticEvaluation(evaluator);
    }

    /** Starts a search, on a board that this thread may keep. */
    public void start(Board root, SearchSettings settings) {
        tree.setRoot(root, settings);
        tt.use(root, settings);
        mateTables.start();
        stack.reset();
        history.age();
    }

    public NodeCounter counter() {
        return tree.counter;
    }

    public TtAccess tt() {
        return tt;
    }

    public TablebaseProbes tablebases() {
        return tablebases;
    }

    /** Forgets what earlier searches have learnt. */
    public void clear() {
        history.clear();
        evaluation.clear();
    }
}
