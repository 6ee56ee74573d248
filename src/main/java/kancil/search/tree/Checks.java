package kancil.search.tree;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;

/** Tells of a move that has not been made whether it gives check. */
public final class Checks {
    private Checks() {}

    /** Counts discovered checks and those of a promoted piece, and leaves out only the rook's after castling. */
    public static boolean isGivenBy(Board board, int move) {
        int king = board.kingSquare(Color.opposite(board.sideToMove()));
        long occupied = occupiedAfter(board, move);
        long sliders = (Attacks.bishop(king, occupied) & board.diagonalSliders())
                | (Attacks.rook(king, occupied) & board.orthogonalSliders());
        return (sliders & board.ours() & occupied) != 0
                || Bitboards.contains(Attacks.of(pieceAfter(board, move), Move.to(move), occupied), king);
    }

    /** Counts the squares to which the other king could step after a move. After castling it counts none. */
    public static int flightsAfter(Board board, int move) {
        int us = board.sideToMove();
        int king = board.kingSquare(Color.opposite(us));
        long occupied = occupiedAfter(board, move) ^ Bitboards.of(king);
        long blocked = board.theirs() & ~Bitboards.of(Move.capturedSquare(move));
        long flights = Attacks.king(king) & ~blocked & ~Attacks.of(pieceAfter(board, move), Move.to(move), occupied);
        for (long rest = board.ours() & occupied; rest != 0 && flights != 0; rest = Bitboards.withoutFirst(rest)) {
            flights &= ~Attacks.of(board.pieceAt(Bitboards.first(rest)), Bitboards.first(rest), occupied);
        }
        return Move.isCastling(move) ? 0 : Long.bitCount(flights);
    }

    private static long occupiedAfter(Board board, int move) {
        long vacated = Bitboards.of(Move.from(move)) | Bitboards.of(Move.capturedSquare(move));
        return (board.occupied() & ~vacated) | Bitboards.of(Move.to(move));
    }

    private static int pieceAfter(Board board, int move) {
        return Move.isPromotion(move)
                ? Piece.of(board.sideToMove(), Move.promotionType(move))
                : board.pieceAt(Move.from(move));
    }
}
