package kancil.train.network;

import java.util.Arrays;
import kancil.board.Piece;
import kancil.eval.nnue.ThreatChange;
import kancil.eval.nnue.ThreatInputs;

/** The threats in a group's parent, and how each member's differ from them. Both sides use the same lists. */
final class SiblingThreats {
    final ThreatChange inParent = new ThreatChange();

    private final ThreatChange[] byMember = new ThreatChange[Siblings.MAX_MEMBERS];
    private final long[] parentPieces = new long[Piece.COUNT];
    private final long[] memberPieces = new long[Piece.COUNT];
    private final ThreatInputs parentThreats = new ThreatInputs();
    private final ThreatInputs memberThreats = new ThreatInputs();

    SiblingThreats() {
        Arrays.setAll(byMember, member -> new ThreatChange());
    }

    void find(Siblings siblings) {
        siblings.parentPieces(parentPieces);
        parentThreats.find(parentPieces);
        inParent.fromNothingTo(parentThreats);
        for (int member = 0; member < siblings.size(); member++) {
            System.arraycopy(parentPieces, 0, memberPieces, 0, Piece.COUNT);
            siblings.play(member, memberPieces);
            memberThreats.find(memberPieces);
            byMember[member].between(parentThreats, memberThreats);
        }
    }

    ThreatChange changeTo(int member) {
        return byMember[member];
    }
}
