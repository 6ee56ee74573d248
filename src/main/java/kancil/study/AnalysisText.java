package kancil.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Outcome;
import kancil.engine.TablebaseMove;
import kancil.notation.San;
import kancil.search.Line;
import kancil.search.Outlook;
import kancil.search.Report;
import kancil.search.WinModel;

/** The lines of an analysis as people read them. Scores and chances are White's. */
public final class AnalysisText {
    private AnalysisText() {}

    /** Returns numbered lines such as "1. +0.35  depth 20  W 12% D 85% L 3%  1.e4 e5". */
    public static List<String> lines(Board board, Report report) {
        List<String> text = new ArrayList<>();
        for (Line line : report.lines()) {
            Outlook outlook = WinModel.SHIPPED.outlook(line.score(), board);
            boolean isWhite = board.sideToMove() == Color.WHITE;
            text.add(String.format(
                    Locale.ROOT,
                    "%d. %7s  depth %-3d W%3.0f%% D%3.0f%% L%3.0f%%  %s",
                    text.size() + 1,
                    ScoreText.forWhite(line, board.sideToMove()),
                    line.depth(),
                    (isWhite ? outlook.win() : outlook.loss()) / 10.0,
                    outlook.draw() / 10.0,
                    (isWhite ? outlook.loss() : outlook.win()) / 10.0,
                    line.moves().isEmpty()
                            ? Outcome.of(board).map(Outcome::description).orElse("")
                            : moves(board, line.moves())));
        }
        return text;
    }

    /** Returns a line for each result, such as "Tablebase win: Ra8# (1), Kb6 (3)". */
    public static List<String> tablebase(Board board, List<TablebaseMove> moves) {
        Map<String, StringJoiner> byResult = new LinkedHashMap<>();
        for (TablebaseMove known : moves) {
            String distance =
                    known.distance().isPresent() ? " (" + known.distance().getAsInt() + ")" : "";
            byResult.computeIfAbsent(known.result(), result -> new StringJoiner(", ", "Tablebase " + result + ": ", ""))
                    .add(San.format(board, known.move()) + distance);
        }
        return byResult.values().stream().map(String::valueOf).toList();
    }

    /** Writes a line of play with move numbers. */
    public static String moves(Board position, List<Integer> moves) {
        Board board = Board.of(position.setup());
        StringJoiner text = new StringJoiner(" ");
        for (int move : moves) {
            String dots = board.sideToMove() == Color.WHITE ? "." : "...";
            boolean numbered = board.sideToMove() == Color.WHITE || board.ply() == 0;
            text.add((numbered ? board.fullmoveNumber() + dots : "") + San.format(board, move));
            board.makeOrPass(move);
        }
        return text.toString();
    }
}
