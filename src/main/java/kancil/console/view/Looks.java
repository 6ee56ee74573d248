package kancil.console.view;

import java.util.List;
import kancil.board.Board;
import kancil.board.Square;
import kancil.notation.Diagram;

/**
 * How the user wants the board drawn.
 *
 * @param pointedAt the square of the piece whose targets are marked, or {@link Square#NONE}
 */
public record Looks(boolean graphic, boolean flipped, boolean coordinates, int pointedAt) {
    public static final Looks DEFAULT = new Looks(true, false, true, Square.NONE);

    public Looks withGraphic(boolean on) {
        return new Looks(on, flipped, coordinates, pointedAt);
    }

    public Looks turnedRound() {
        return new Looks(graphic, !flipped, coordinates, pointedAt);
    }

    public Looks withCoordinates(boolean on) {
        return new Looks(graphic, flipped, on, pointedAt);
    }

    public Looks pointingAt(int square) {
        return new Looks(graphic, flipped, coordinates, square);
    }

    public Diagram diagram() {
        return new Diagram(flipped, coordinates);
    }

    /** Draws a position in ASCII, and marks the targets of the piece pointed at. */
    public List<String> draw(Board board) {
        return diagram().draw(board, Targets.from(board, pointedAt));
    }
}
