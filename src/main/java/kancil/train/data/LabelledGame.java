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
    public record Ply(int move, int score, List<Branch> branches) {
        /** Shows the positions that this ply labels, given what a {@link PlyVisitor} gets. */
        void visit(Board board, int halfPoints, Visitor visitor) {
            if (score != UNLABELLED) {
                visitor.visit(board, score, halfPoints);
            }
            for (Branch branch : branches) {
                board.make(branch.move());
                visitor.visit(board, branch.score(), 2 - halfPoints);
                board.unmake();
            }
        }
    }

    /** A move, played or not, and the score of the position after it. */
    public record Branch(int move, int score) {}

    /** Receives labelled positions. The board is lent: read it, and do not keep it. */
    @FunctionalInterface
    public interface Visitor {
        /** Both the score and the result (0, 1 or 2 half points) are the side to move's. */
        void visit(Board board, int score, int halfPoints);
    }

    /** Receives each ply with the position before it. The board is lent: leave it as it came. */
    @FunctionalInterface
    public interface PlyVisitor {
        /** The result is that of the side to move. */
        void visit(Board board, Ply ply, int halfPoints);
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
     * Replays the game.
     *
     * @throws IllegalArgumentException if the start or a move is not legal
     */
    void replay(PlyVisitor visitor) {
        Board board = Board.of(start);
        for (Ply ply : plies) {
            requireLegal(board, ply.move());
            for (Branch branch : ply.branches()) {
                requireLegal(board, branch.move());
            }
            visitor.visit(board, ply, board.sideToMove() == Color.WHITE ? whiteHalfPoints : 2 - whiteHalfPoints);
            board.make(ply.move());
        }
    }

    private static void requireLegal(Board board, int move) {
        if (!board.isLegal(move)) {
            throw new IllegalArgumentException("a game of the training data holds an illegal move");
        }
    }
}
