package kancil.console.view;

import kancil.board.Square;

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

    /** Returns the square that is drawn in a row and column, counted from the top left. */
    public int squareAt(int row, int column) {
        return flipped ? Square.of(7 - column, row) : Square.of(column, 7 - row);
    }
}
