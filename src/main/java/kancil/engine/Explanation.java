package kancil.engine;

import java.util.List;
import kancil.board.Board;
import kancil.eval.classical.Trace;

/** The static evaluation, laid out for a person. */
final class Explanation {
    private Explanation() {}

    static List<String> of(Board position) {
        return Trace.of(position).lines();
    }
}
