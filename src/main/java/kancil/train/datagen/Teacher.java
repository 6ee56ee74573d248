package kancil.train.datagen;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import kancil.board.Board;

/** Whoever scores positions for one thread. Several questions may be open; they are answered in order. */
public interface Teacher extends Closeable {
    /** The score of a forced mate. */
    int MATE = 30_000;

    /** Any other score is cut off here. */
    int MAX_SCORE = 10_000;

    /** Starts a teacher that gives up to {@code lines} lines for a position. */
    @FunctionalInterface
    interface Factory {
        Teacher start(int lines) throws IOException;
    }

    /**
     * A move and its score for the side that makes it.
     *
     * @param reply the expected answer to the move, or {@link kancil.board.Move#NONE}
     */
    record Line(int move, int score, int reply) {}

    /**
     * Asks about a position that has legal moves. The board stays unchanged until the answer.
     *
     * @param shortlist the moves to choose from; all of them if this is empty
     */
    void ask(Board board, int[] shortlist) throws IOException;

    /** Returns at least one line, best first, for the oldest open question, which was about this board. */
    List<Line> answer(Board board) throws IOException;
}
