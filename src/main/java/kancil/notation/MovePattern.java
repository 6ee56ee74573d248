package kancil.notation;

import java.util.Arrays;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Move;
import kancil.board.MoveFinder;
import kancil.board.Piece;
import kancil.board.Square;

/**
 * What a written move says, before the rules have been asked.
 *
 * @param origins the squares on which the moving piece may stand
 * @param promotion the type of the new piece, or {@link WrittenMove#ABSENT}
 */
record MovePattern(long origins, int target, int promotion) {
    private static final int[] NO_MOVES = {};

    /** Returns the legal moves that fit. A king that goes to its rook, or from e1 to g1 or c1, castles. */
    int[] matches(Board board) {
        int[] moves = NO_MOVES;
        for (long rest = origins; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int from = Bitboards.first(rest);
            int move = MoveFinder.between(board, from, rookOrTarget(board, from), Piece.QUEEN);
            if (Move.isPromotion(move)) {
                moves = plusPromotions(moves, board, from);
            } else if (move != Move.NONE && promotion == WrittenMove.ABSENT) {
                moves = plus(moves, move);
            }
        }
        return moves;
    }

    private int[] plusPromotions(int[] moves, Board board, int from) {
        for (int type = Piece.KNIGHT; type <= Piece.QUEEN; type++) {
            if (promotion == WrittenMove.ABSENT || promotion == type) {
                moves = plus(moves, MoveFinder.between(board, from, target, type));
            }
        }
        return moves;
    }

    private int rookOrTarget(Board board, int from) {
        if (Math.abs(target - from) != 2 || Piece.type(board.pieceAt(from)) != Piece.KING) {
            return target;
        }
        int rook = Square.of(target > from ? Square.FILE_H : Square.FILE_A, Square.rank(from));
        return Castling.isStandard(from, rook) && Bitboards.contains(board.castlingRooks(), rook) ? rook : target;
    }

    private static int[] plus(int[] moves, int move) {
        int[] longer = Arrays.copyOf(moves, moves.length + 1);
        longer[moves.length] = move;
        return longer;
    }
}
