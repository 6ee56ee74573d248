package kancil.eval.nnue;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Piece;

/** One side's pieces in the position in hand, and the squares that they attack. */
final class Army {
    final int color;

    long pawns;
    long knights;
    long bishops;
    long rooks;
    long queens;
    long king;
    long all;
    int kingSquare;

    long pawnAttacks;
    long knightAttacks;
    long bishopAttacks;
    long rookAttacks;
    long queenAttacks;
    long kingAttacks;
    long attacks;
    long doubleAttacks;

    /** The squares from which an enemy bishop or rook would give check. */
    long bishopChecks;

    long rookChecks;

    Army(int color) {
        this.color = color;
    }

    /** Takes this side's share of a bitboard for each piece. */
    void place(long[] pieces) {
        pawns = pieces[Piece.of(color, Piece.PAWN)];
        knights = pieces[Piece.of(color, Piece.KNIGHT)];
        bishops = pieces[Piece.of(color, Piece.BISHOP)];
        rooks = pieces[Piece.of(color, Piece.ROOK)];
        queens = pieces[Piece.of(color, Piece.QUEEN)];
        king = pieces[Piece.of(color, Piece.KING)];
        all = pawns | knights | bishops | rooks | queens | king;
        kingSquare = Bitboards.first(king);
    }

    void findAttacks(long occupied) {
        long pushed = Bitboards.forward(color, pawns);
        pawnAttacks = Bitboards.east(pushed) | Bitboards.west(pushed);
        attacks = pawnAttacks;
        doubleAttacks = Bitboards.east(pushed) & Bitboards.west(pushed);
        knightAttacks = 0;
        for (long rest = knights; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            knightAttacks |= counted(Attacks.knight(Bitboards.first(rest)));
        }
        bishopAttacks = 0;
        for (long rest = bishops; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            bishopAttacks |= counted(Attacks.bishop(Bitboards.first(rest), occupied));
        }
        rookAttacks = 0;
        for (long rest = rooks; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            rookAttacks |= counted(Attacks.rook(Bitboards.first(rest), occupied));
        }
        queenAttacks = 0;
        for (long rest = queens; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            queenAttacks |= counted(Attacks.queen(Bitboards.first(rest), occupied));
        }
        kingAttacks = counted(Attacks.king(kingSquare));
        bishopChecks = Attacks.bishop(kingSquare, occupied);
        rookChecks = Attacks.rook(kingSquare, occupied);
    }

    /** Returns the pieces and pawns that are attacked and undefended, or attacked by something cheaper. */
    long enPrise(Army enemy) {
        long loose = all & ~king & enemy.attacks & ~attacks;
        long byPawns = (knights | bishops | rooks | queens) & enemy.pawnAttacks;
        long byMinors = (rooks | queens) & (enemy.knightAttacks | enemy.bishopAttacks);
        return loose | byPawns | byMinors | (queens & enemy.rookAttacks);
    }

    private long counted(long squares) {
        doubleAttacks |= attacks & squares;
        attacks |= squares;
        return squares;
    }
}
