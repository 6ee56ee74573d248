package kancil.syzygy;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.IllegalPositionException;
import kancil.board.Piece;
import kancil.board.Setup;
import kancil.board.Square;
import kancil.support.Positions;

/** Random positions of an ending, which is written in FEN letters: {@code KRPkr}. */
public final class Endings {
    private Endings() {}

    /** Returns the letters of the ending that a table's file is named after. */
    public static String ofFile(String fileName) {
        String[] sides = fileName.split("[v.]", -1);
        return sides[0] + sides[1].toLowerCase(Locale.ROOT);
    }

    /** Returns a playable position with either side to move, and the colours exchanged half of the time. */
    public static Board random(String men, Random random) {
        while (true) {
            int[] pieces = new int[Square.COUNT];
            Arrays.fill(pieces, Piece.NONE);
            int[] squares =
                    random.ints(0, Square.COUNT).distinct().limit(men.length()).toArray();
            for (int man = 0; man < squares.length; man++) {
                pieces[squares[man]] = Piece.fromLetter(men.charAt(man));
            }
            Setup setup = new Setup(pieces, random.nextInt(Color.COUNT), 0, Square.NONE, 0, 1);
            try {
                return random.nextBoolean() ? Board.of(setup) : Positions.colorFlipped(setup);
            } catch (IllegalPositionException unplayable) {
                continue;
            }
        }
    }
}
