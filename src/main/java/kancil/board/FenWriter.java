package kancil.board;

/** Writes the fields of a FEN. Programs call {@code kancil.notation.Fen}, which also reads them. */
public final class FenWriter {
    private FenWriter() {}

    /** Writes all six fields: the {@link #fourFields} and the two counters. */
    public static String sixFields(Board board, boolean castlingFiles) {
        return fourFields(board, castlingFiles) + " " + board.halfmoveClock() + " " + board.fullmoveNumber();
    }

    /**
     * Writes the pieces, the side to move, the castling rights, and the en-passant square if a capture is legal.
     *
     * @param castlingFiles whether to name every castling rook by its file, as Shredder-FEN does; X-FEN does so only
     *     when another rook stands further out
     */
    public static String fourFields(Board board, boolean castlingFiles) {
        StringBuilder fen = new StringBuilder();
        for (int rank = 7; rank >= 0; rank--) {
            appendRank(fen, board, rank);
            fen.append(rank > 0 ? '/' : ' ');
        }
        return fen.append(board.sideToMove() == Color.WHITE ? "w " : "b ")
                .append(castlingRights(board, castlingFiles))
                .append(' ')
                .append(board.enPassantCapturers() == 0 ? "-" : Square.name(board.enPassantSquare()))
                .toString();
    }

    private static void appendRank(StringBuilder fen, Board board, int rank) {
        int gap = 0;
        for (int file = 0; file < 8; file++) {
            int piece = board.pieceAt(Square.of(file, rank));
            if (piece == Piece.NONE) {
                gap++;
            }
            if (gap > 0 && (piece != Piece.NONE || file == Square.FILE_H)) {
                fen.append(gap);
                gap = 0;
            }
            if (piece != Piece.NONE) {
                fen.append(Piece.letter(piece));
            }
        }
    }

    private static String castlingRights(Board board, boolean alwaysFiles) {
        StringBuilder field = new StringBuilder();
        for (int color = 0; color < Color.COUNT; color++) {
            long rooks = board.pieces(color, Piece.ROOK) & Bitboards.relativeRank(color, 0);
            for (long rest = rooks & board.castlingRooks(); rest != 0; rest ^= Long.highestOneBit(rest)) {
                int rook = Bitboards.last(rest);
                boolean kingside = rook > board.kingSquare(color);
                boolean outermost = rook == (kingside ? Bitboards.last(rooks) : Bitboards.first(rooks));
                char wing = kingside ? 'k' : 'q';
                char name = outermost && !alwaysFiles ? wing : (char) ('a' + Square.file(rook));
                field.append(color == Color.WHITE ? Character.toUpperCase(name) : name);
            }
        }
        return field.isEmpty() ? "-" : field.toString();
    }
}
