package kancil.study.practice;

import java.io.IOException;
import java.util.Optional;
import kancil.board.Board;

/** A position, the moves that count as right from there on, and the cards that they answer. */
public interface Exercise {
    /** Says what is asked, in a sentence. */
    String task();

    /** Returns a new board on which the user is to move. */
    Board start();

    /** Returns the move that is shown as the answer, on a board that right moves and their replies have led to. */
    int answer(Board board);

    boolean accepts(Board board, int move);

    /** Says why a move is not accepted, if that is not for its merits. */
    default Optional<String> objection(Board board, int move) {
        return Optional.empty();
    }

    /** Returns the opponent's reply to the right move just made, or {@link Move#NONE} if that was the last. */
    int reply(Board board);

    /** Returns the card that the move on this board answers. Those of a puzzle all answer the same one. */
    Card card(Board board);

    /** Gives exercises, in the order in which they are best done. */
    interface Source {
        Optional<Exercise> next() throws IOException;

        /** Says why there is no further one. */
        String ending();
    }
}
