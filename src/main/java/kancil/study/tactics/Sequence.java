package kancil.study.tactics;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.notation.San;

/**
 * A line of play with the position at each of its plies. The attacker moves at the even plies, from 0.
 *
 * @param origin the position before the move that allowed the line, or the first one if there was no such move
 * @param positions one more than there are moves
 */
record Sequence(Board origin, List<Board> positions, List<Integer> moves) {
    /** A sentence shows no more moves than this. */
    private static final int SPOKEN_PLIES = 9;

    static Sequence of(Board board, List<Integer> moves) {
        Board origin = board.copy();
        if (origin.ply() > 0) {
            origin.unmake();
        }
        List<Board> positions = new ArrayList<>(List.of(Board.of(board.setup())));
        for (int move : moves) {
            Board next = Board.of(positions.get(positions.size() - 1).setup());
            next.make(move);
            positions.add(next);
        }
        return new Sequence(origin, positions, moves);
    }

    Sequence first(int plies) {
        int length = Math.min(plies, length());
        return new Sequence(origin, positions.subList(0, length + 1), moves.subList(0, length));
    }

    int length() {
        return moves.size();
    }

    int attacker() {
        return before(0).sideToMove();
    }

    Board before(int ply) {
        return positions.get(ply);
    }

    Board after(int ply) {
        return positions.get(ply + 1);
    }

    int from(int ply) {
        return Move.from(moves.get(ply));
    }

    int to(int ply) {
        return Move.to(moves.get(ply));
    }

    /** Tells whether the line reaches this ply, and captures there. */
    boolean captures(int ply) {
        return ply < length() && Move.isCapture(moves.get(ply));
    }

    /** Returns the type of the piece that stands on a square before a ply. */
    int typeAt(int ply, int square) {
        return Piece.type(before(ply).pieceAt(square));
    }

    /** Returns the moves in SAN. They have no numbers, so that a full stop ends only a sentence. */
    String text() {
        StringJoiner text = new StringJoiner(" ");
        for (int ply = 0; ply < Math.min(length(), SPOKEN_PLIES); ply++) {
            text.add(San.format(before(ply), moves.get(ply)));
        }
        return text + (length() > SPOKEN_PLIES ? " and so on" : "");
    }
}
