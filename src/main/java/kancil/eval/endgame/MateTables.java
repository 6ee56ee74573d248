package kancil.eval.endgame;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;
import org.jspecify.annotations.Nullable;

/**
 * The shortest mates with queen, rook, two bishops, or bishop and knight against a bare king, and with queen against
 * rook. Against the longest defence these take more plies than a short search sees. {@link Retrograde} makes the tables.
 */
public final class MateTables {
    public static final int MOST_MEN = 4;

    /** Stands for a position that no table holds, or that is not won for the side to move. */
    public static final int NO_MATE = 0;

    private static final int FLIP_FILES = 7;
    private static final int FLIP_RANKS = 56;

    private MateTables() {}

    /** Reads the tables now, where the first probe would otherwise do so on the clock. */
    public static void load() {
        Objects.requireNonNull(Loaded.TABLES);
    }

    /** Tells whether one side has the men of a table's attacker, and the other those of its defender. */
    public static boolean covers(Board board, int attacker) {
        return materialOf(board, attacker) != null;
    }

    /** Returns the moves in which the side to move mates if the fifty-move rule allows, or {@link #NO_MATE}. */
    @SuppressWarnings("EnumOrdinal") // The tables were read in the enum's order.
    public static int movesToMate(Board board) {
        int attacker = board.sideToMove();
        TableMaterial material = materialOf(board, attacker);
        if (material == null) {
            return NO_MATE;
        }
        int king = board.kingSquare(attacker);
        int first = Bitboards.first(board.pieces(attacker, Piece.type(material.first)));
        int second = Bitboards.first(board.occupied() & ~board.ofType(Piece.KING) & ~Bitboards.of(first));
        int kingIndex = Long.bitCount(TableMaterial.KING_SQUARES & (Bitboards.of(reflected(king, king)) - 1));
        int placement = kingIndex * material.placementsPerKing()
                + material.placement(reflected(first, king), second == Square.NONE ? second : reflected(second, king));
        int otherKing = reflected(board.kingSquare(Color.opposite(attacker)), king);
        return Loaded.TABLES[material.ordinal()][placement * Square.COUNT + otherKing];
    }

    private static @Nullable TableMaterial materialOf(Board board, int attacker) {
        long men = board.occupied() & ~board.ofType(Piece.KING);
        long ours = men & board.ofColor(attacker);
        long theirs = men ^ ours;
        long bishops = board.ofType(Piece.BISHOP);
        if (ours == 0 || board.castlingRooks() != 0) {
            return null;
        }
        if (ours == board.ofType(Piece.QUEEN) && theirs == board.ofType(Piece.ROOK)) {
            return Bitboards.hasSeveral(ours) || Bitboards.hasSeveral(theirs) ? null : TableMaterial.KQKR;
        }
        if (theirs != 0) {
            return null;
        }
        if (!Bitboards.hasSeveral(ours)) {
            return ours == board.ofType(Piece.ROOK) ? TableMaterial.KRK : null;
        }
        if (Long.bitCount(ours) > 2 || bishops == 0) {
            return null;
        }
        return ours == bishops ? TableMaterial.KBBK : board.ofType(Piece.KNIGHT) != 0 ? TableMaterial.KBNK : null;
    }

    /** Applies to a square the reflections that bring the king into {@link TableMaterial#KING_SQUARES}. */
    private static int reflected(int square, int king) {
        int flips = (Square.file(king) > Square.FILE_D ? FLIP_FILES : 0) | (Square.rank(king) > 3 ? FLIP_RANKS : 0);
        int flipped = square ^ flips;
        boolean aboveDiagonal = Square.rank(king ^ flips) > Square.file(king ^ flips);
        return aboveDiagonal ? Square.of(/* file= */ Square.rank(flipped), /* rank= */ Square.file(flipped)) : flipped;
    }

    private static final class Loaded {
        static final byte[][] TABLES =
                Arrays.stream(TableMaterial.values()).map(Loaded::read).toArray(byte[][]::new);

        private static byte[] read(TableMaterial material) {
            byte[] table =
                    new byte[Long.bitCount(TableMaterial.KING_SQUARES) * material.placementsPerKing() * Square.COUNT];
            try (InputStream in = MateTables.class.getResourceAsStream(material.fileName())) {
                new DataInputStream(Objects.requireNonNull(in, material.fileName())).readFully(table);
                return table;
            } catch (IOException trouble) {
                throw new UncheckedIOException(trouble);
            }
        }
    }
}
