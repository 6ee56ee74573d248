package kancil.eval.classical;

import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.eval.Geometry;

/**
 * One side of the position being scored: its men, what they attack, and what a term is worth to it.
 *
 * <p>Every weight is read through {@link #weigh}, which the tuner overrides to learn what was counted. A playing engine
 * never loads that subclass, so there the JIT reduces the call to an array read.
 */
class Side {
    // Loaded on first use, so that the tuner can run while the file lacks a new term.
    private static final class Shipped {
        static final long[] WEIGHTS = Weights.shipped().scores();
    }

    final int color;

    /** 1 if this side is to move, else 0. */
    int turn;

    int king;
    long men;
    long pawns;
    long knights;
    long bishops;
    long rooks;
    long queens;

    // Filled in by Mobility, which the terms that use them must therefore follow.
    long pawnAttacks;
    long knightAttacks;
    long bishopAttacks;
    long rookAttacks;
    long queenAttacks;
    long attacks;
    long doubleAttacks;

    /** The number of officers that attack the enemy king's zone. */
    int kingAttackers;

    Side(int color) {
        this.color = color;
    }

    final void load(Board board) {
        turn = 1 ^ color ^ board.sideToMove();
        men = board.ofColor(color);
        king = Bitboards.first(men & board.ofType(Piece.KING));
        pawns = men & board.ofType(Piece.PAWN);
        knights = men & board.ofType(Piece.KNIGHT);
        bishops = men & board.ofType(Piece.BISHOP);
        rooks = men & board.ofType(Piece.ROOK);
        queens = men & board.ofType(Piece.QUEEN);
    }

    final long minors() {
        return knights | bishops;
    }

    final long majors() {
        return rooks | queens;
    }

    final long officers() {
        return minors() | majors();
    }

    /** Returns the foremost pawns that no enemy pawn can block or take on their way. */
    final long passers(Side them) {
        return pawns & ~Geometry.behind(color, pawns | them.pawns | Geometry.beside(them.pawns));
    }

    /** Returns what to exclusive-or a square with to see it from this side, with the king on the right half. */
    final int view() {
        return Square.relative(color, Square.file(king) < Square.FILE_E ? Square.FILE_H : Square.FILE_A);
    }

    /** Returns one of a term's weights times a count. */
    long weigh(Term term, int index, int count) {
        return Shipped.WEIGHTS[term.offset() + index] * count;
    }

    final long entry(Term term, int index) {
        return weigh(term, index, 1);
    }

    final long entry(Term term, int row, int column) {
        return weigh(term, term.index(row, column), 1);
    }

    /** Counts a term once for each of the squares. */
    final long each(Term term, long squares) {
        return weigh(term, 0, Long.bitCount(squares));
    }

    final long each(Term term, int index, long squares) {
        return weigh(term, index, Long.bitCount(squares));
    }

    /** Counts, for each of the squares, the term's entry for its rank. */
    final long eachByRank(Term term, long squares) {
        long score = 0;
        for (long rest = squares; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            score += entry(term, Square.relativeRank(color, Bitboards.first(rest)));
        }
        return score;
    }
}
