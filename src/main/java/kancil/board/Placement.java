package kancil.board;

import static kancil.board.Piece.BISHOP;
import static kancil.board.Piece.KING;
import static kancil.board.Piece.KNIGHT;
import static kancil.board.Piece.PAWN;
import static kancil.board.Piece.QUEEN;
import static kancil.board.Piece.ROOK;

import java.util.Arrays;

/** Where the pieces stand, kept both as bitboards and by square, and what they attack. */
public abstract sealed class Placement permits Board {
    private final long[] byType = new long[Piece.TYPE_COUNT];
    private final long[] byColor = new long[Color.COUNT];
    private final byte[] bySquare = new byte[Square.COUNT];

    Placement() {
        Arrays.fill(bySquare, (byte) Piece.NONE);
    }

    /** Returns the piece on a square, or {@link Piece#NONE}. */
    public final int pieceAt(int square) {
        return bySquare[square];
    }

    public final long occupied() {
        return byColor[Color.WHITE] | byColor[Color.BLACK];
    }

    public final long ofColor(int color) {
        return byColor[color];
    }

    public final long ofType(int type) {
        return byType[type];
    }

    public final long pieces(int color, int type) {
        return byColor[color] & byType[type];
    }

    /** Returns the bishops and queens of both sides. */
    public final long diagonalSliders() {
        return byType[BISHOP] | byType[QUEEN];
    }

    /** Returns the rooks and queens of both sides. */
    public final long orthogonalSliders() {
        return byType[ROOK] | byType[QUEEN];
    }

    public final int kingSquare(int color) {
        return Bitboards.first(pieces(color, KING));
    }

    /** Tells whether a side has more than its king and pawns. */
    public final boolean hasOfficers(int color) {
        return (byColor[color] & ~(byType[PAWN] | byType[KING])) != 0;
    }

    /** Returns the pieces of both sides that attack a square, with sliders blocked by {@code occupied}. */
    public final long attackersOf(int square, long occupied) {
        return (Attacks.pawn(Color.BLACK, square) & pieces(Color.WHITE, PAWN))
                | (Attacks.pawn(Color.WHITE, square) & pieces(Color.BLACK, PAWN))
                | (Attacks.knight(square) & byType[KNIGHT])
                | (Attacks.bishop(square, occupied) & diagonalSliders())
                | (Attacks.rook(square, occupied) & orthogonalSliders())
                | (Attacks.king(square) & byType[KING]);
    }

    /** Returns those of some squares that a side attacks, with sliders blocked by {@code occupied}. */
    final long attackedAmong(long squares, int color, long occupied) {
        long own = byColor[color];
        long attacked = Attacks.pawns(color, own & byType[PAWN]) | Attacks.king(kingSquare(color));
        for (long rest = own & byType[KNIGHT]; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            attacked |= Attacks.knight(Bitboards.first(rest));
        }
        for (long rest = own & diagonalSliders(); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int from = Bitboards.first(rest);
            attacked |= (Attacks.diagonals(from) & squares) == 0 ? 0 : Attacks.bishop(from, occupied);
        }
        for (long rest = own & orthogonalSliders(); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int from = Bitboards.first(rest);
            attacked |= (Attacks.orthogonals(from) & squares) == 0 ? 0 : Attacks.rook(from, occupied);
        }
        return attacked & squares;
    }

    final void put(int piece, int square) {
        toggle(piece, Bitboards.of(square));
        bySquare[square] = (byte) piece;
    }

    final void remove(int piece, int square) {
        toggle(piece, Bitboards.of(square));
        bySquare[square] = Piece.NONE;
    }

    final void shift(int piece, int from, int to) {
        toggle(piece, Bitboards.of(from) | Bitboards.of(to));
        bySquare[from] = Piece.NONE;
        bySquare[to] = (byte) piece;
    }

    private void toggle(int piece, long squares) {
        byType[Piece.type(piece)] ^= squares;
        byColor[Piece.color(piece)] ^= squares;
    }
}
