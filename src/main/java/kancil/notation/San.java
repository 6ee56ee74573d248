package kancil.notation;

import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.board.Square;

/** Standard Algebraic Notation: {@code Nf3}, {@code exd5}, {@code e8=Q+}, {@code O-O}. */
public final class San {
    private static final String PASS = "--";

    private San() {}

    /** Writes a legal move, or {@link Move#NONE} as {@code --}. The board is used and left as it was. */
    public static String format(Board board, int move) {
        if (move == Move.NONE) {
            return PASS;
        }
        String castling = Castling.isKingside(move) ? "O-O" : "O-O-O";
        return (Move.isCastling(move) ? castling : pieceMove(board, move)) + checkMark(board, move);
    }

    /**
     * Reads a move as a person types it, in SAN or coordinates. Capture signs, check marks and {@code =} may be missing
     * or wrong, and letter case matters only where it tells a bishop from the b-pawn and both can move.
     *
     * @throws MoveException unless the text names exactly one legal move
     */
    public static int parse(Board board, String text) {
        return SanReader.read(board, text.strip(), true);
    }

    /**
     * Reads a move as a file records it. Unlike in {@link #parse}, {@code Bxc3} is never a pawn's move, nor is
     * {@code Cc3}, which other languages write for a piece. Figurines are read, and the null moves {@code --},
     * {@code Z0}, {@code 0000} and {@code <>} give {@link Move#NONE}.
     *
     * @throws MoveException unless the text names exactly one legal move, or a pass by a side not in check
     */
    public static int parseRecorded(Board board, String text) {
        return parseRecorded(board, text, PieceLetters.EN);
    }

    /** Like {@link #parseRecorded(Board, String)}, with another language's letters for the pieces. */
    public static int parseRecorded(Board board, String text, PieceLetters language) {
        return RecordedMoves.read(board, text, language);
    }

    private static String pieceMove(Board board, int move) {
        int type = Piece.type(board.pieceAt(Move.from(move)));
        StringBuilder san = new StringBuilder();
        if (type != Piece.PAWN) {
            san.append(letter(type)).append(origin(board, move, type));
        } else if (Move.isCapture(move)) {
            san.append(Square.name(Move.from(move)).charAt(0));
        }
        san.append(Move.isCapture(move) ? "x" : "").append(Square.name(Move.to(move)));
        if (Move.isPromotion(move)) {
            san.append('=').append(letter(Move.promotionType(move)));
        }
        return san.toString();
    }

    // As little of the origin as tells the move from its rivals: the file, else the rank, else both.
    private static String origin(Board board, int move, int type) {
        int from = Move.from(move);
        long others = board.pieces(board.sideToMove(), type) ^ Bitboards.of(from);
        long rivals = 0;
        for (int rival : new MovePattern(others, Move.to(move), WrittenMove.ABSENT).matches(board)) {
            rivals |= Bitboards.of(Move.from(rival));
        }
        if (rivals == 0) {
            return "";
        }
        String square = Square.name(from);
        if ((rivals & Bitboards.file(Square.file(from))) == 0) {
            return square.substring(0, 1);
        }
        return (rivals & Bitboards.rank(Square.rank(from))) == 0 ? square.substring(1) : square;
    }

    private static String checkMark(Board board, int move) {
        board.make(move);
        String mark = "";
        if (board.inCheck()) {
            mark = board.legalMoves().length == 0 ? "#" : "+";
        }
        board.unmake();
        return mark;
    }

    private static char letter(int type) {
        return Piece.letter(Piece.of(Color.WHITE, type));
    }
}
