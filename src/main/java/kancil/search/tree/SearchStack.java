package kancil.search.tree;

import java.util.Arrays;
import kancil.board.Move;
import kancil.eval.policy.Policy;
import kancil.search.order.History;
import kancil.search.order.MovePicker;
import kancil.search.table.Value;

/** A {@link Frame} for each ply of the current path. */
final class SearchStack {
    /** Frames above the root, so that looking back needs no test. */
    private static final int ANCESTORS = 4;

    private final Frame[] frames = new Frame[ANCESTORS + Value.MAX_PLY + 2];
    private final Frame[] trialFrames = new Frame[Value.MAX_PLY];

    SearchStack(History history) {
        Policy policy = Policy.shipped();
        Arrays.setAll(
                frames, index -> new Frame(index - ANCESTORS, new MovePicker(history, policy, index - ANCESTORS)));
        // A trial runs before its node's own move loop begins, so the two can share a picker.
        Arrays.setAll(trialFrames, ply -> new Frame(ply, at(ply).picker));
    }

    Frame at(int ply) {
        return frames[ply + ANCESTORS];
    }

    /** Returns a second frame for searching a node again without losing what is known of it. */
    Frame trialAt(int ply) {
        return trialFrames[ply];
    }

    void reset() {
        for (Frame frame : frames) {
            frame.killer = Move.NONE;
            frame.cutoffs = 0;
        }
    }
}
