package kancil.console;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.notation.San;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnWriter;
import kancil.search.Line;
import kancil.search.Report;
import kancil.study.ScoreText;

/** Phrases that several commands share. */
final class Wording {
    private static final int LINE_PLIES = 10;

    private Wording() {}

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Returns words such as "knight on c3". */
    static String piece(Board board, int square) {
        return Piece.typeName(Piece.type(board.pieceAt(square))) + " on " + Square.name(square);
    }

    /** Counts and names the legal moves that pass a test. */
    static String moves(Board board, String noun, IntPredicate wanted) {
        List<String> names = Arrays.stream(board.legalMoves())
                .filter(wanted)
                .mapToObj(move -> San.format(board, move))
                .sorted()
                .toList();
        return count(names.size(), noun) + (names.isEmpty() ? "" : ": " + String.join(" ", names));
    }

    /** Writes the start of a line of play, with move numbers. */
    static String line(Board position, List<Integer> moves) {
        Board board = Board.of(position.setup());
        StringJoiner text = new StringJoiner(" ");
        for (int move : moves.subList(0, Math.min(moves.size(), LINE_PLIES))) {
            String dots = board.sideToMove() == Color.WHITE ? "." : "...";
            boolean numbered = board.sideToMove() == Color.WHITE || board.ply() == 0;
            text.add((numbered ? board.fullmoveNumber() + dots : "") + San.format(board, move));
            board.makeOrPass(move);
        }
        return text.toString();
    }

    /** Writes depth, score for White, seconds, nodes and the line. */
    static String thinking(Board board, Report report, Line line) {
        return String.format(
                Locale.ROOT,
                "%3d %7s %7.2f %10d  %s",
                line.depth(),
                ScoreText.forWhite(line.score(), board.sideToMove()),
                report.millis() / 1000.0,
                report.nodes(),
                line(board, line.moves()));
    }

    /** Returns a game as the lines of its PGN. */
    static List<String> pgn(PgnGame game) {
        return PgnWriter.format(game).strip().lines().toList();
    }
}
