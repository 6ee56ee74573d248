package kancil.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Piece;
import kancil.board.Square;

/** A way to draw boards in ASCII: from which side, and whether with the names of ranks and files. */
public record Diagram(boolean flipped, boolean coordinates) {
    public static final Diagram STANDARD = new Diagram(false, true);

    public List<String> draw(Board board) {
        return draw(board, 0);
    }

    /** Draws a marked square as {@code *} if it is empty, and else as {@code x}. */
    public List<String> draw(Board board, long marked) {
        return grid(square -> {
            int piece = board.pieceAt(square);
            if (Bitboards.contains(marked, square)) {
                return piece == Piece.NONE ? "*" : "x";
            }
            return piece == Piece.NONE ? "." : String.valueOf(Piece.letter(piece));
        });
    }

    public List<String> draw(long squares) {
        return grid(square -> Bitboards.contains(squares, square) ? "1" : ".");
    }

    /** Returns the square that is drawn in a row and column, counted from the top left. */
    public int squareAt(int row, int column) {
        return flipped ? Square.of(7 - column, row) : Square.of(column, 7 - row);
    }

    private List<String> grid(IntFunction<String> symbols) {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < 8; row++) {
            String rank = coordinates ? Square.name(squareAt(row, 0)).charAt(1) + "  " : "";
            lines.add(rank + row(row, symbols));
        }
        if (coordinates) {
            lines.add("   " + row(0, square -> Square.name(square).substring(0, 1)));
        }
        return lines;
    }

    private String row(int row, IntFunction<String> symbols) {
        return IntStream.range(0, 8)
                .mapToObj(column -> symbols.apply(squareAt(row, column)))
                .collect(Collectors.joining(" "));
    }
}
