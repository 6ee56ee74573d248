package kancil.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The start positions of chess, Chess960 and double Chess960, in Scharnagl's numbering. */
public final class StartPositions {
    public static final int COUNT = 960;

    /** The number of the standard position. */
    public static final int STANDARD = 518;

    private StartPositions() {}

    public static Setup standard() {
        return chess960(STANDARD, STANDARD);
    }

    /** Returns the position in which each side has the back rank of its own number, from 0 to 959. */
    public static Setup chess960(int whiteNumber, int blackNumber) {
        int[] pieces = new int[Square.COUNT];
        Arrays.fill(pieces, Piece.NONE);
        long rooks = 0;
        for (int color = 0; color < Color.COUNT; color++) {
            int[] backRank = backRank(Objects.checkIndex(color == Color.WHITE ? whiteNumber : blackNumber, COUNT));
            for (int file = 0; file < 8; file++) {
                int square = Square.relative(color, file);
                pieces[square] = Piece.of(color, backRank[file]);
                pieces[square + Square.forward(color)] = Piece.of(color, Piece.PAWN);
                rooks |= backRank[file] == Piece.ROOK ? Bitboards.of(square) : 0;
            }
        }
        return new Setup(pieces, Color.WHITE, rooks, Square.NONE, 0, 1);
    }

    private static int[] backRank(int number) {
        int[] types = new int[8];
        List<Integer> freeFiles = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6, 7));
        for (int bishopFile : new int[] {2 * (number % 4) + 1, 2 * (number / 4 % 4)}) {
            types[bishopFile] = Piece.BISHOP;
            freeFiles.remove(Integer.valueOf(bishopFile));
        }
        types[freeFiles.remove(number / 16 % 6)] = Piece.QUEEN;

        // The ten pairs of five free files, in dictionary order.
        int firstKnight = 0;
        int secondKnight = number / 96;
        while (secondKnight >= 4 - firstKnight) {
            secondKnight -= 4 - firstKnight;
            firstKnight++;
        }
        types[freeFiles.remove(firstKnight)] = Piece.KNIGHT;
        types[freeFiles.remove(firstKnight + secondKnight)] = Piece.KNIGHT;

        types[freeFiles.get(0)] = Piece.ROOK;
        types[freeFiles.get(1)] = Piece.KING;
        types[freeFiles.get(2)] = Piece.ROOK;
        return types;
    }
}
