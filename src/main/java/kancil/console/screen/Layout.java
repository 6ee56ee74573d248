package kancil.console.screen;

import kancil.board.Square;
import kancil.console.view.Looks;

/**
 * Where things go in a window: the board at the top left, the panel beside it, the prompt on the last row, and messages
 * under the board or, in a wide window, under the panel.
 *
 * @param squareRows the height of a square, which is also half its height in pixels
 */
record Layout(int columns, int rows, int squareRows) {
    static final int MARGIN = 1;
    static final int FRAME_COLUMNS = 3;
    static final int GAP = 2;

    private static final int LARGEST_SQUARE_ROWS = 12;
    private static final int LEAST_PANEL_COLUMNS = 24;
    private static final int LEAST_MESSAGE_ROWS = 3;
    private static final int AMPLE_MESSAGE_ROWS = 8;
    private static final int LEAST_MESSAGE_COLUMNS = 56;

    /** Returns the layout with the largest board that fits. */
    static Layout of(int columns, int rows) {
        Layout layout = new Layout(columns, rows, LARGEST_SQUARE_ROWS);
        while (layout.squareRows > 1 && !layout.fits()) {
            layout = new Layout(columns, rows, layout.squareRows - 1);
        }
        return layout;
    }

    /** An odd width has a middle column for the piece. */
    int squareColumns() {
        return 2 * squareRows + 1;
    }

    int boardColumns() {
        return 8 * squareColumns() + 2 * FRAME_COLUMNS;
    }

    int boardRows() {
        return 8 * squareRows + 2;
    }

    /** Squares of even height start in mid-cell, so that they too have a middle row for the piece. */
    int topPixel() {
        return squareRows % 2 == 0 ? 1 : 2;
    }

    int panelLeft() {
        return MARGIN + boardColumns() + GAP;
    }

    int sideColumns() {
        return Math.max(0, columns - panelLeft() - MARGIN);
    }

    boolean hasMessagesBeside() {
        return sideColumns() >= LEAST_MESSAGE_COLUMNS && rowsUnderBoard() < AMPLE_MESSAGE_ROWS;
    }

    int panelRows() {
        return hasMessagesBeside() ? 2 * boardRows() / 3 : boardRows();
    }

    int messageRows() {
        return Math.max(0, hasMessagesBeside() ? rows - 1 - panelRows() - 1 : rowsUnderBoard());
    }

    int messageColumns() {
        return hasMessagesBeside() ? sideColumns() : Math.max(1, columns - MARGIN);
    }

    /** Returns the square under a cell, or {@link Square#NONE}. A cell on a border counts for the square above. */
    int squareAt(int x, int y, Looks looks) {
        int column = Math.floorDiv(x - MARGIN - FRAME_COLUMNS, squareColumns());
        int row = Math.floorDiv(y - 1, squareRows);
        return column >= 0 && column < 8 && row >= 0 && row < 8
                ? looks.diagram().squareAt(row, column)
                : Square.NONE;
    }

    private int rowsUnderBoard() {
        return rows - boardRows() - 1;
    }

    private boolean fits() {
        return sideColumns() >= LEAST_PANEL_COLUMNS
                && rowsUnderBoard() >= (hasMessagesBeside() ? 0 : LEAST_MESSAGE_ROWS);
    }
}
