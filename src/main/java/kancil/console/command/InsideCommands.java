package kancil.console.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Perft;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.console.session.Scoresheets;
import kancil.console.session.Session;
import kancil.console.session.Wording;
import kancil.engine.Options;
import kancil.io.Count;
import kancil.notation.Fen;

/** The commands that show how the engine sees a position. */
final class InsideCommands {
    /** A count this deep takes too little time to need interrupting. */
    private static final int QUICK_PERFT_DEPTH = 4;

    private static final int FEN_CASTLING_FIELD = 2;

    private final Session session;

    InsideCommands(Session session) {
        this.session = session;
    }

    List<Command> all() {
        return List.of(
                Command.of("info", "Show material, rights, key and table sizes", this::info),
                Command.of("moves", "SQUARE", "Mark where a piece may go", this::targets),
                Command.of("bitboard", "EXPR", "Draw a set, such as white & ~pawns | attacks e4", this::bitboard),
                Command.of("perft", "N", "Count the positions N plies ahead", this::perft));
    }

    private void info() {
        Board board = session.board();
        int hash = session.engine().get(Options.HASH);
        int passed = board.enPassantSquare();
        session.say(List.of(
                "To move:             " + Color.name(board.sideToMove()),
                "Material:            White " + material(Color.WHITE) + ", Black " + material(Color.BLACK),
                "White's pieces:      " + pieces(Color.WHITE),
                "Black's pieces:      " + pieces(Color.BLACK),
                "Castling rights:     " + Arguments.split(Fen.format(board)).get(FEN_CASTLING_FIELD),
                "En-passant square:   " + (passed == Square.NONE ? "-" : Square.name(passed)),
                "Fifty-move count:    " + board.halfmoveClock() + " of 100 plies",
                "Key:                 " + hex(board.key()),
                "Transposition table: " + hash + " MB, " + Options.hashEntriesIn(hash) + " slots",
                "Pawn table:          " + session.engine().get(Options.PAWN_HASH) + " MB a thread"));
    }

    private int material(int color) {
        return Scoresheets.points(session.board(), color);
    }

    private String pieces(int color) {
        return IntStream.range(0, Piece.TYPE_COUNT)
                .mapToObj(type -> Count.of(Long.bitCount(session.board().pieces(color, type)), Piece.typeName(type)))
                .collect(Collectors.joining(", "));
    }

    private void targets(Arguments arguments) {
        Board board = session.board();
        int square = arguments.square();
        int piece = board.pieceAt(square);
        if (piece == Piece.NONE || Piece.color(piece) != board.sideToMove()) {
            throw new IllegalArgumentException(
                    Color.name(board.sideToMove()) + ", who is to move, has no piece on " + Square.name(square));
        }
        if (session.view().isGraphic()) {
            session.setLooks(session.looks().pointingAt(square));
        } else {
            session.say(session.looks().pointingAt(square).draw(board));
        }
        session.say(Wording.moves(board, "move", move -> Move.from(move) == square));
    }

    private void bitboard(Arguments arguments) {
        long squares = BitboardExpression.evaluate(arguments.rest(), session.board());
        List<String> lines = new ArrayList<>(session.looks().diagram().draw(squares));
        lines.add(hex(squares) + ", " + Count.of(Long.bitCount(squares), "bit"));
        session.say(lines);
    }

    private void perft(Arguments arguments) {
        int depth = arguments.number(0, Perft.MAX_DEPTH);
        session.say("Nodes searched: " + leaves(session.board().copy(), depth));
    }

    private long leaves(Board board, int depth) {
        session.stopIfInterrupted();
        if (depth <= QUICK_PERFT_DEPTH) {
            return Perft.count(board, depth);
        }
        long leaves = 0;
        for (int move : board.legalMoves()) {
            board.make(move);
            leaves += leaves(board, depth - 1);
            board.unmake();
        }
        return leaves;
    }

    private static String hex(long value) {
        return String.format(Locale.ROOT, "0x%016x", value);
    }
}
