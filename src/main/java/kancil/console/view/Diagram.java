package kancil.console.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Piece;
import kancil.board.Square;

/** Boards in ASCII. */
public final class Diagram {
    private Diagram() {}

    /** Draws a position. A target of the piece pointed at is {@code *} if it is empty, and else {@code x}. */
    public static List<String> of(Board board, Looks looks) {
        long targets = Targets.from(board, looks.pointedAt());
        return draw(looks, square -> {
            int piece = board.pieceAt(square);
            if (Bitboards.contains(targets, square)) {
                return piece == Piece.NONE ? "*" : "x";
            }
            return piece == Piece.NONE ? "." : String.valueOf(Piece.letter(piece));
        });
    }

    public static List<String> of(long squares, Looks looks) {
        return draw(looks, square -> Bitboards.contains(squares, square) ? "1" : ".");
    }

    private static List<String> draw(Looks looks, IntFunction<String> symbols) {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < 8; row++) {
            String rank =
                    looks.coordinates() ? Square.name(looks.squareAt(row, 0)).charAt(1) + "  " : "";
            lines.add(rank + row(looks, row, symbols));
        }
        if (looks.coordinates()) {
            lines.add("   " + row(looks, 0, square -> Square.name(square).substring(0, 1)));
        }
        return lines;
    }

    private static String row(Looks looks, int row, IntFunction<String> symbols) {
        return IntStream.range(0, 8)
                .mapToObj(column -> symbols.apply(looks.squareAt(row, column)))
                .collect(Collectors.joining(" "));
    }
}
