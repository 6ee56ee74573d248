package kancil.notation;

import java.util.Arrays;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Move;
import kancil.board.MoveGenerator;
import kancil.board.Piece;

/**
 * What a written move says, before the rules have been asked.
 *
 * @param origins the squares on which the moving piece may stand
 * @param promotion the type of the new piece, or {@link #UNNAMED}
 */
record MovePattern(long origins, int target, int promotion) {
    static final int UNNAMED = Piece.TYPE_COUNT;

    /** Returns the legal moves that fit. A king that goes to its rook, or from e1 to g1 or c1, castles. */
    int[] matches(Board board) {
        int[] moves = new int[MoveGenerator.CAPACITY];
        int end = MoveGenerator.all(board, moves, 0);
        int found = 0;
        for (int index = 0; index < end; index++) {
            if (fits(moves[index])) {
                moves[found++] = moves[index];
            }
        }
        return Arrays.copyOf(moves, found);
    }

    private boolean fits(int move) {
        return (Move.to(move) == target || isStandardCastlingToTarget(move))
                && Bitboards.contains(origins, Move.from(move))
                && (promotion == UNNAMED || (Move.isPromotion(move) && Move.promotionType(move) == promotion));
    }

    private boolean isStandardCastlingToTarget(int move) {
        return Move.isCastling(move)
                && Castling.kingTarget(move) == target
                && Castling.isStandard(Move.from(move), Move.to(move));
    }
}
