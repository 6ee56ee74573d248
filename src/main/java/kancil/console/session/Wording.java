package kancil.console.session;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.game.GameNode;
import kancil.io.Count;
import kancil.notation.Excerpt;
import kancil.notation.San;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnWriter;
import kancil.search.Line;
import kancil.search.Report;
import kancil.study.AnalysisText;
import kancil.study.ScoreText;
import kancil.study.review.Remarks;

/** Phrases that several commands share. */
public final class Wording {
    private static final int LINE_PLIES = 10;

    private Wording() {}

    /** Returns words such as "knight on c3". */
    public static String piece(Board board, int square) {
        return Piece.typeName(Piece.type(board.pieceAt(square))) + " on " + Square.name(square);
    }

    /** Counts and names the legal moves that pass a test. */
    public static String moves(Board board, String noun, IntPredicate wanted) {
        List<String> names = Arrays.stream(board.legalMoves())
                .filter(wanted)
                .mapToObj(move -> San.format(board, move))
                .sorted()
                .toList();
        return Count.of(names.size(), noun) + (names.isEmpty() ? "" : ": " + String.join(" ", names));
    }

    /** Writes the start of a line of play, with move numbers. */
    public static String line(Board position, List<Integer> moves) {
        return AnalysisText.moves(position, moves.subList(0, Math.min(moves.size(), LINE_PLIES)));
    }

    /** Writes depth, score for White, seconds, nodes and the line. */
    static String thinking(Board board, Report report, Line line) {
        return String.format(
                Locale.ROOT,
                "%3d %7s %7.2f %10d  %s",
                line.depth(),
                ScoreText.forWhite(line, board.sideToMove()),
                report.millis() / 1000.0,
                report.nodes(),
                line(board, line.moves()));
    }

    /** Returns a game as the lines of its PGN. */
    public static List<String> pgn(PgnGame game) {
        return PgnWriter.format(game).strip().lines().toList();
    }

    /** Writes a move of a game with its number and its mark, as in "3...Nf6??". */
    public static String marked(Board before, GameNode node) {
        return line(before, List.of(node.move())) + Remarks.symbol(node.nags());
    }

    /** Returns a move's comments as one line. */
    public static String comment(GameNode node) {
        String text = Stream.concat(node.openingComments().stream(), node.comments().stream())
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
        return Excerpt.printable(
                Remarks.forReading(text).replaceAll("\\s+", " ").strip());
    }

    /** Returns words such as "Ann - Kancil, 1-0, 23 moves". */
    public static String game(PgnGame game) {
        return game.tag("White").orElse("?") + " - " + game.tag("Black").orElse("?") + ", " + game.result() + ", "
                + Count.of((game.mainLine().moves().size() + 1) / 2, "move");
    }
}
