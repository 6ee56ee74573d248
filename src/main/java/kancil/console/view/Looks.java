package kancil.console.view;

import java.util.List;
import kancil.board.Board;
import kancil.board.Square;
import kancil.game.Targets;
import kancil.notation.Diagram;

/**
 * How the user wants the board drawn.
 *
 * @param pointedAt the square of the piece whose targets are marked, or {@link Square#NONE}
 * @param warned the squares of a threat or a refutation
 */
public record Looks(boolean graphic, boolean flipped, boolean coordinates, int pointedAt, long warned) {
    public static final Looks DEFAULT = new Looks(true, false, true, Square.NONE, 0);

    public Looks withGraphic(boolean on) {
        return new Looks(on, flipped, coordinates, pointedAt, warned);
    }

    public Looks withFlipped(boolean on) {
        return new Looks(graphic, on, coordinates, pointedAt, warned);
    }

    public Looks turnedRound() {
        return withFlipped(!flipped);
    }

    public Looks withCoordinates(boolean on) {
        return new Looks(graphic, flipped, on, pointedAt, warned);
    }

    public Looks pointingAt(int square) {
        return new Looks(graphic, flipped, coordinates, square, warned);
    }

    public Looks warningOf(long squares) {
        return new Looks(graphic, flipped, coordinates, pointedAt, squares);
    }

    public Looks unmarked() {
        return pointingAt(Square.NONE).warningOf(0);
    }

    public Diagram diagram() {
        return new Diagram(flipped, coordinates);
    }

    /** Draws a position in ASCII, with the squares that are marked. */
    public List<String> draw(Board board) {
        return diagram().draw(board, Targets.from(board, pointedAt) | warned);
    }
}
