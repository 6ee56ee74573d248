package kancil.train.network;

import java.util.Arrays;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.Shape;
import kancil.eval.nnue.ThreatChange;
import kancil.eval.nnue.ThreatFinder;
import kancil.eval.nnue.ThreatInputs;

/** The threats in a group's parent, and how each member's differ from them. Both sides use the same lists. */
final class SiblingThreats {
    private static final int NOBODY = -1;

    private final Kernel kernel = Kernel.best();

    final ThreatChange inParent = new ThreatChange(kernel);

    // By member. A king that crosses the middle mirrors all that its side sees, which then needs the whole list.
    private final ThreatChange[] changes = new ThreatChange[Siblings.MAX_MEMBERS];
    private final ThreatChange[] wholeLists = new ThreatChange[Siblings.MAX_MEMBERS];
    private final int[] mirroredSides = new int[Siblings.MAX_MEMBERS];

    private final long[] parentPieces = new long[Piece.COUNT];
    private final long[] memberPieces = new long[Piece.COUNT];
    private final ThreatInputs parentThreats = new ThreatInputs();
    private final ThreatInputs memberThreats = new ThreatInputs();
    private final ThreatFinder finder;

    SiblingThreats(Shape shape) {
        finder = new ThreatFinder(shape);
        Arrays.setAll(changes, member -> new ThreatChange(kernel));
        Arrays.setAll(wholeLists, member -> new ThreatChange(kernel));
    }

    void find(Siblings siblings) {
        siblings.parentPieces(parentPieces);
        finder.find(parentPieces, parentThreats);
        inParent.fromNothingTo(parentThreats);
        int mover = Color.opposite(siblings.sideToMove());
        for (int member = 0; member < siblings.size(); member++) {
            System.arraycopy(parentPieces, 0, memberPieces, 0, Piece.COUNT);
            siblings.play(member, memberPieces);
            finder.find(memberPieces, memberThreats);
            changes[member].between(parentThreats, memberThreats);
            mirroredSides[member] = NOBODY;
            if (memberThreats.turn(mover) != parentThreats.turn(mover)) {
                mirroredSides[member] = mover;
                wholeLists[member].fromNothingTo(memberThreats);
            }
        }
    }

    boolean buildsOnParent(int member, int color) {
        return mirroredSides[member] != color;
    }

    /** Returns a side's change from the parent if it {@link #buildsOnParent}, and otherwise from nothing. */
    ThreatChange changeTo(int member, int color) {
        return buildsOnParent(member, color) ? changes[member] : wholeLists[member];
    }
}
