package kancil.eval.nnue;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;

/**
 * What attacks or defends what in one position, which a network would otherwise have to learn from the squares. A threat
 * is a kind of attacker, a square that it reaches, and the victim there: a friend, an enemy, or the enemy king's zone.
 */
public final class ThreatInputs {
    /** The victim on the enemy king's square and on the empty ones beside it. The others are numbered as pieces are. */
    private static final int KING_ZONE = Piece.of(Color.WHITE, Piece.KING);

    /** Threats are numbered below this. */
    public static final int COUNT = (KING_ZONE + 1) * Shape.INPUTS_PER_BUCKET;

    /** By attacking piece, the squares on which it has a victim. */
    final long[] targets = new long[Piece.COUNT];

    // The four bits of each square's piece, with a white king for any king and for an empty square.
    private long colorBit;
    private long firstTypeBit;
    private long secondTypeBit;
    private long thirdTypeBit;

    /** Finds the threats among these pieces: a bitboard for each. */
    public void find(long[] pieces) {
        long white = 0;
        long black = 0;
        for (int type = Piece.PAWN; type < Piece.KING; type++) {
            white |= pieces[Piece.of(Color.WHITE, type)];
            black |= pieces[Piece.of(Color.BLACK, type)];
        }
        long victims = white | black;
        colorBit = black;
        firstTypeBit = ofType(pieces, Piece.KNIGHT) | ofType(pieces, Piece.ROOK) | ~victims;
        secondTypeBit = ofType(pieces, Piece.BISHOP) | ofType(pieces, Piece.ROOK);
        thirdTypeBit = ofType(pieces, Piece.QUEEN) | ~victims;
        long occupied = victims | ofType(pieces, Piece.KING);
        findTargets(Color.WHITE, pieces, occupied, victims);
        findTargets(Color.BLACK, pieces, occupied, victims);
    }

    void copyFrom(ThreatInputs other) {
        System.arraycopy(other.targets, 0, targets, 0, Piece.COUNT);
        colorBit = other.colorBit;
        firstTypeBit = other.firstTypeBit;
        secondTypeBit = other.secondTypeBit;
        thirdTypeBit = other.thirdTypeBit;
    }

    /** Returns the squares whose victim is another in the other position. */
    long differences(ThreatInputs other) {
        return (colorBit ^ other.colorBit)
                | (firstTypeBit ^ other.firstTypeBit)
                | (secondTypeBit ^ other.secondTypeBit)
                | (thirdTypeBit ^ other.thirdTypeBit);
    }

    /** Returns a threat's number as White sees it. {@link Shape#threatRow} turns that to any view. */
    int number(int attacker, int square) {
        long piece = bit(colorBit, square)
                | (bit(firstTypeBit, square) << 1)
                | (bit(secondTypeBit, square) << 2)
                | (bit(thirdTypeBit, square) << 3);
        int victim = Math.min(KING_ZONE, (int) piece ^ Piece.color(attacker));
        return victim * Shape.INPUTS_PER_BUCKET + attacker * Square.COUNT + square;
    }

    private void findTargets(int color, long[] pieces, long occupied, long victims) {
        long enemyKing = pieces[Piece.of(Color.opposite(color), Piece.KING)];
        long wanted = victims | enemyKing | Attacks.king(Bitboards.first(enemyKing));
        long knights = 0;
        for (long rest = pieces[Piece.of(color, Piece.KNIGHT)]; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            knights |= Attacks.knight(Bitboards.first(rest));
        }
        long bishops = 0;
        for (long rest = pieces[Piece.of(color, Piece.BISHOP)]; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            bishops |= Attacks.bishop(Bitboards.first(rest), occupied);
        }
        long rooks = 0;
        for (long rest = pieces[Piece.of(color, Piece.ROOK)]; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            rooks |= Attacks.rook(Bitboards.first(rest), occupied);
        }
        long queens = 0;
        for (long rest = pieces[Piece.of(color, Piece.QUEEN)]; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            queens |= Attacks.queen(Bitboards.first(rest), occupied);
        }
        long king = Attacks.king(Bitboards.first(pieces[Piece.of(color, Piece.KING)]));
        targets[Piece.of(color, Piece.PAWN)] = wanted & Attacks.pawns(color, pieces[Piece.of(color, Piece.PAWN)]);
        targets[Piece.of(color, Piece.KNIGHT)] = wanted & knights;
        targets[Piece.of(color, Piece.BISHOP)] = wanted & bishops;
        targets[Piece.of(color, Piece.ROOK)] = wanted & rooks;
        targets[Piece.of(color, Piece.QUEEN)] = wanted & queens;
        targets[Piece.of(color, Piece.KING)] = wanted & king;
    }

    private static long ofType(long[] pieces, int type) {
        return pieces[Piece.of(Color.WHITE, type)] | pieces[Piece.of(Color.BLACK, type)];
    }

    private static long bit(long squares, int square) {
        return (squares >>> square) & 1;
    }
}
