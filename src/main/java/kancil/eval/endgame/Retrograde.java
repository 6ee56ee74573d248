package kancil.eval.endgame;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.io.AtomicFile;

/**
 * Works out the mate tables backward from the mates, when Kancil is built. All 64 squares of the black king are
 * handled at once, as a bitboard for each placement of the other men.
 */
public final class Retrograde {
    private final TableMaterial material;
    private final boolean blackHasMan;

    /** The black king's squares on which White, to move, mates within the moves counted so far. */
    private final long[] won;

    /** Those on which Black, to move, is mated or cannot avoid {@link #won}. */
    private final long[] lost;

    private final byte[] movesToMate;

    private Retrograde(TableMaterial material) {
        this.material = material;
        blackHasMan = material.second != Piece.NONE && Piece.color(material.second) == Color.BLACK;
        won = new long[Square.COUNT * material.placementsPerKing()];
        lost = new long[won.length];
        movesToMate = new byte[won.length * Square.COUNT];
    }

    /** Writes the tables below the root of a class path, unless they are there. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0], Retrograde.class.getPackageName().split("\\.", -1));
        Files.createDirectories(folder);
        for (TableMaterial material : TableMaterial.values()) {
            Path file = folder.resolve(material.fileName());
            if (!Files.exists(file)) {
                AtomicFile.write(file, new Retrograde(material).solved()::writeTo);
            }
        }
    }

    private Retrograde solved() {
        boolean grew = true;
        for (int moves = 1; grew; moves++) {
            grew = false;
            Arrays.setAll(lost, index -> lostFor(king(index), first(index), second(index)));
            for (int index = 0; index < won.length; index++) {
                long fresh = wonFor(king(index), first(index), second(index)) & ~won[index];
                won[index] |= fresh;
                grew |= fresh != 0;
                for (; fresh != 0; fresh = Bitboards.withoutFirst(fresh)) {
                    movesToMate[index * Square.COUNT + Bitboards.first(fresh)] = (byte) moves;
                }
            }
        }
        return this;
    }

    private void writeTo(OutputStream out) throws IOException {
        int length = material.placementsPerKing() * Square.COUNT;
        for (long kings = TableMaterial.KING_SQUARES; kings != 0; kings = Bitboards.withoutFirst(kings)) {
            out.write(movesToMate, Bitboards.first(kings) * length, length);
        }
    }

    private long lostFor(int king, int first, int second) {
        long legal = freeSquares(king, first, second) & ~checksOnWhite(king, first, second);
        if (legal == 0) {
            return 0;
        }
        long attacked = whiteAttacks(king, first, second);
        long safe = ~attacked & ~(blackHasMan ? bit(second) : 0);
        long canMove = neighbours(safe);
        long escapes = neighbours(safe & ~won[index(king, first, second)]);
        for (long rest = blackHasMan ? targets(material.second, second, king, first) & ~bit(king) : 0;
                rest != 0;
                rest = Bitboards.withoutFirst(rest)) {
            int to = Bitboards.first(rest);
            long possible = clearOf(second, to) & (to == first ? -1L : ~whiteAttacks(king, first, to));
            canMove |= possible;
            escapes |= possible & ~won[index(king, first, to)];
        }
        return legal & ~escapes & (canMove | attacked);
    }

    private long wonFor(int king, int first, int second) {
        long legal = freeSquares(king, first, second) & ~whiteAttacks(king, first, second);
        if ((legal & ~won[index(king, first, second)]) == 0) {
            return 0;
        }
        long vacant = ~(bit(king) | bit(first) | (blackHasMan ? 0 : bit(second)));
        long wins = 0;
        for (long rest = Attacks.king(king) & vacant; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int to = Bitboards.first(rest);
            wins |= lost[index(to, first, to == second ? Square.NONE : second)];
        }
        for (long rest = targets(material.first, first, king, second) & vacant;
                rest != 0;
                rest = Bitboards.withoutFirst(rest)) {
            int to = Bitboards.first(rest);
            wins |= clearOf(first, to) & lost[index(king, to, to == second ? Square.NONE : second)];
        }
        for (long rest = blackHasMan ? 0 : targets(material.second, second, king, first) & vacant;
                rest != 0;
                rest = Bitboards.withoutFirst(rest)) {
            int to = Bitboards.first(rest);
            wins |= clearOf(second, to) & lost[index(king, first, to)];
        }
        return legal & wins;
    }

    /** Returns where the black king can stand at all: nowhere, if two of the other men share a square. */
    private static long freeSquares(int king, int first, int second) {
        boolean overlap = king == first || king == second || first == second;
        return overlap ? 0 : ~(bit(king) | bit(first) | bit(second) | Attacks.king(king));
    }

    private long whiteAttacks(int king, int first, int second) {
        return Attacks.king(king)
                | targets(material.first, first, king, second)
                | (blackHasMan ? 0 : targets(material.second, second, king, first));
    }

    /** Returns the black king's squares that leave White in check: all but those that block it. */
    private long checksOnWhite(int king, int first, int second) {
        boolean aims = blackHasMan && Bitboards.contains(targets(material.second, second, king, first), king);
        return aims ? ~Attacks.between(king, second) : 0;
    }

    private static long targets(int piece, int square, int blocker, int otherBlocker) {
        return square == Square.NONE ? 0 : Attacks.of(piece, square, bit(blocker) | bit(otherBlocker));
    }

    /** Returns the black king's squares that are not in a move's way. */
    private static long clearOf(int from, int to) {
        return ~(Attacks.between(from, to) | bit(to));
    }

    private static long neighbours(long squares) {
        long beside = Bitboards.east(squares) | Bitboards.west(squares);
        return beside | ((beside | squares) << 8) | ((beside | squares) >>> 8);
    }

    private static long bit(int square) {
        return square == Square.NONE ? 0 : Bitboards.of(square);
    }

    private int index(int king, int first, int second) {
        return material.placement(first, second) + king * material.placementsPerKing();
    }

    private int king(int index) {
        return index / material.placementsPerKing();
    }

    private static int first(int index) {
        return index % Square.COUNT;
    }

    private int second(int index) {
        return Square.NONE - index % material.placementsPerKing() / Square.COUNT;
    }
}
