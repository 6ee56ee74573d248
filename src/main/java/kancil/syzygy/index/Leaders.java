package kancil.syzygy.index;

import kancil.board.Board;

/** The first men of a {@link IndexLayout}. They decide how the board is turned, and are numbered together. */
sealed interface Leaders permits LeadingPawns, LeadingPieces {
    int men();

    /** Returns the number of ways in which the leaders can stand on the turned board. */
    long placements();

    /** Turns a {@link Symmetry} until it shows the leaders as the table has them. */
    int turn(Board board, int view);

    /** Numbers the leaders' placement in a turned view, from 0. */
    long number(Board board, int view);
}
