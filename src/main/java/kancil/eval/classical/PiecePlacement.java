package kancil.eval.classical;

import static kancil.eval.classical.Terms.CASTLING_RIGHTS;
import static kancil.eval.classical.Terms.FROM_ENEMY_KING;
import static kancil.eval.classical.Terms.PIECE_PLACEMENT;

import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.eval.Geometry;

/** Where the king and officers stand, on the board and from the enemy king. */
final class PiecePlacement {
    private PiecePlacement() {}

    static long score(Board board, Side us, Side them) {
        int view = us.view();
        long score = us.entry(CASTLING_RIGHTS, Long.bitCount(board.castlingRooks() & us.men));
        for (long rest = us.men ^ us.pawns; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int square = Bitboards.first(rest);
            int table = (Piece.type(board.pieceAt(square)) - Piece.KNIGHT) * Square.COUNT;
            score += us.entry(PIECE_PLACEMENT, table + (square ^ view))
                    + us.entry(FROM_ENEMY_KING, table + Geometry.gap(them.king, square));
        }
        return score;
    }
}
