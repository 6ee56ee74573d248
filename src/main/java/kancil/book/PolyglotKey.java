package kancil.book;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;

/** The hash under which a Polyglot book files a position. */
public final class PolyglotKey {
    private static final long[] NUMBERS = PolyglotNumbers.all();

    // Where each part of the table starts; the pieces come first.
    private static final int CASTLING = Piece.COUNT * Square.COUNT;
    private static final int EN_PASSANT = CASTLING + 4;
    private static final int WHITE_TO_MOVE = EN_PASSANT + 8;

    private PolyglotKey() {}

    public static long of(Board board) {
        long key = board.sideToMove() == Color.WHITE ? NUMBERS[WHITE_TO_MOVE] : 0;
        for (long rest = board.occupied(); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int square = Bitboards.first(rest);
            int piece = board.pieceAt(square);
            int blackFirst = 2 * Piece.type(piece) + Color.opposite(Piece.color(piece));
            key ^= NUMBERS[blackFirst * Square.COUNT + square];
        }
        for (long rest = board.castlingRooks(); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int rook = Bitboards.first(rest);
            int color = Piece.color(board.pieceAt(rook));
            key ^= NUMBERS[CASTLING + 2 * color + (rook > board.kingSquare(color) ? 0 : 1)];
        }
        return hasPawnAlongside(board) ? key ^ NUMBERS[EN_PASSANT + Square.file(board.enPassantSquare())] : key;
    }

    // Unlike the repetition rule, the format does not ask whether the capture is legal.
    private static boolean hasPawnAlongside(Board board) {
        int us = board.sideToMove();
        int square = board.enPassantSquare();
        return square != Square.NONE && (Attacks.pawn(Color.opposite(us), square) & board.pieces(us, Piece.PAWN)) != 0;
    }
}
