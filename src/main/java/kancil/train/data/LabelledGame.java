package kancil.train.data;

import java.util.List;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Setup;

/**
 * A game whose quiet positions carry scores, each in centipawns for the side to move in that position.
 *
 * @param whiteHalfPoints the result: 0, 1 or 2
 */
public record LabelledGame(Setup start, List<Ply> plies, int whiteHalfPoints) {
    /** The score of a position that is not to be learnt from. */
    public static final int UNLABELLED = Short.MIN_VALUE;

    /** The move played, the score of the position before it, and other positions one move away. */
    public record Ply(int move, int score, List<Branch> branches) {}

    /** A move, played or not, and the score of the position after it. */
    public record Branch(int move, int score) {}

    /** Receives labelled positions. The board is lent: read it, and do not keep it. */
    @FunctionalInterface
    public interface Visitor {
        /** Both the score and the result (0, 1 or 2 half points) are the side to move's. */
        void visit(Board board, int score, int halfPoints);
    }

    /** Returns the number of labelled positions. */
    public int positions() {
        int positions = 0;
        for (Ply ply : plies) {
            positions += ply.branches().size() + (ply.score() == UNLABELLED ? 0 : 1);
        }
        return positions;
    }

    /**
     * Replays the game and shows each labelled position.
     *
     * @throws IllegalArgumentException if the start or a move is not legal
     */
    void visit(Visitor visitor) {
        Board board = Board.of(start);
        for (Ply ply : plies) {
            if (ply.score() != UNLABELLED) {
                visitor.visit(board, ply.score(), halfPoints(board));
            }
            for (Branch branch : ply.branches()) {
                makeChecked(board, branch.move());
                visitor.visit(board, branch.score(), halfPoints(board));
                board.unmake();
            }
            makeChecked(board, ply.move());
        }
    }

    private int halfPoints(Board board) {
        return board.sideToMove() == Color.WHITE ? whiteHalfPoints : 2 - whiteHalfPoints;
    }

    private static void makeChecked(Board board, int move) {
        if (!board.isLegal(move)) {
            throw new IllegalArgumentException("a game of the training data holds an illegal move");
        }
        board.make(move);
    }
}
