package kancil.xboard;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import kancil.board.Move;
import kancil.board.Square;
import kancil.game.Targets;

/** Marks where a lifted piece may go. XBoard refuses moves to unmarked squares, and gives the colours meanings. */
final class Highlight {
    private static final char QUIET = 'Y';
    private static final char CAPTURE = 'R';
    private static final char PROMOTION = 'M';
    private static final char UNMARKED = '.';
    private static final Pattern GAP = Pattern.compile("\\.+");

    private Highlight() {}

    /** Returns the marks in the layout of a FEN. */
    static String of(XBoardGame game, int from) {
        char[] marks = new char[Square.COUNT];
        Arrays.fill(marks, UNMARKED);
        for (int move : Targets.movesFrom(game.board(), from)) {
            marks[Targets.of(move, game.variant())] =
                    Move.isPromotion(move) ? PROMOTION : Move.isCapture(move) ? CAPTURE : QUIET;
        }
        StringJoiner ranks = new StringJoiner("/");
        for (int rank = 7; rank >= 0; rank--) {
            ranks.add(new String(marks, Square.of(Square.FILE_A, rank), 8));
        }
        return GAP.matcher(ranks.toString())
                .replaceAll(gap -> String.valueOf(gap.group().length()));
    }
}
