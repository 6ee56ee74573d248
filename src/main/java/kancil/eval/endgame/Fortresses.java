package kancil.eval.endgame;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;

/**
 * The well-known positions in which more material does not win. A network judges them by the material, and no search
 * is deep enough to correct it. Each rule says only that the defender stands right: the search finds whether it can stay.
 */
final class Fortresses {
    private static final int MOST_MEN = 8;
    private static final int FLIP_FILES = 7;

    // The attacker plays up the board, and the defender's king is on the queenside.
    private static final int A1 = Square.fromName("a1");
    private static final int A6 = Square.fromName("a6");
    private static final int A7 = Square.fromName("a7");
    private static final int A8 = Square.fromName("a8");
    private static final int B6 = Square.fromName("b6");
    private static final int B7 = Square.fromName("b7");
    private static final int C6 = Square.fromName("c6");
    private static final int C7 = Square.fromName("c7");
    private static final int C8 = Square.fromName("c8");
    private static final long FILE_B = Bitboards.file(1);
    private static final long BESIDE_CORNER = Attacks.king(A8) | Bitboards.of(A8);

    private final Men attacker = new Men();
    private final Men defender = new Men();

    /** One side's men, turned so that each rule is written for one corner. */
    private static final class Men {
        int king;
        long pawns;
        long knights;
        long bishops;
        long rooks;
        long queens;

        void load(Board board, int color, int flips) {
            king = board.kingSquare(color) ^ flips;
            pawns = turned(board.pieces(color, Piece.PAWN), flips);
            knights = turned(board.pieces(color, Piece.KNIGHT), flips);
            bishops = turned(board.pieces(color, Piece.BISHOP), flips);
            rooks = turned(board.pieces(color, Piece.ROOK), flips);
            queens = turned(board.pieces(color, Piece.QUEEN), flips);
        }

        long officers() {
            return knights | bishops | rooks | queens;
        }

        boolean hasOnly(long officer) {
            return Long.bitCount(officer) == 1 && officer == officers();
        }

        private static long turned(long squares, int flips) {
            long mirrored = (flips & FLIP_FILES) == 0 ? squares : Long.reverse(Long.reverseBytes(squares));
            return flips > FLIP_FILES ? Long.reverseBytes(mirrored) : mirrored;
        }
    }

    /** Tells whether the other side holds a fortress against {@code color}. */
    boolean holdsAgainst(Board board, int color) {
        if (Long.bitCount(board.occupied()) > MOST_MEN) {
            return false;
        }
        boolean kingside = Square.file(board.kingSquare(Color.opposite(color))) > Square.FILE_D;
        int flips = Square.relative(color, kingside ? FLIP_FILES : 0);
        attacker.load(board, color, flips);
        defender.load(board, Color.opposite(color), flips);
        if ((attacker.pawns | attacker.rooks | attacker.queens) == 0 && !Bitboards.hasSeveral(attacker.officers())) {
            return true;
        }
        if (attacker.hasOnly(attacker.queens)) {
            return attacker.pawns == 0 && (isRookOnPawn() || isMinorPair());
        }
        if (attacker.hasOnly(attacker.rooks)) {
            return isRookAgainstMinor() || isBishopOnBlockedPawn() || isWrongPawnForRook() || isVancura();
        }
        if (attacker.hasOnly(attacker.knights)) {
            return attacker.pawns == Bitboards.of(A7) && Bitboards.contains(BESIDE_CORNER, defender.king);
        }
        return attacker.officers() == attacker.bishops
                && (isWrongBishop() || isBlockedCorner() || isWaitingBesideBlockedCorner());
    }

    /** No bishop can drive the king from the rook pawns' corner. A pawn on the next file could be made to give itself up. */
    private boolean isWrongBishop() {
        return (attacker.pawns & ~Bitboards.FILE_A) == 0
                && (attacker.bishops & Bitboards.LIGHT_SQUARES) == 0
                && (defender.pawns & FILE_B) == 0
                && Bitboards.contains(BESIDE_CORNER, defender.king);
    }

    /** The last pawn is blocked beside the corner, and going after the blocker gives stalemate. */
    private boolean isBlockedCorner() {
        boolean rookPawn = attacker.pawns == Bitboards.of(A6) && defender.pawns == Bitboards.of(A7);
        boolean knightPawn = attacker.pawns == Bitboards.of(B6)
                && (defender.pawns == Bitboards.of(B7) || attacker.bishops == Bitboards.of(A7));
        return (rookPawn || knightPawn)
                && !Bitboards.hasSeveral(attacker.bishops)
                && Square.distance(defender.king, B7) <= 1
                && Square.rank(defender.king) >= Square.rank(B7);
    }

    /** A dark bishop can make the king step out for a move, but cannot keep it from coming back. */
    private boolean isWaitingBesideBlockedCorner() {
        return attacker.pawns == Bitboards.of(B6)
                && defender.pawns == Bitboards.of(B7)
                && (attacker.bishops & Bitboards.LIGHT_SQUARES) == 0
                && Square.distance(defender.king, C8) == 1
                && Square.distance(attacker.king, B7) > 1;
    }

    /** A pawn at home guards the rook, which keeps the king away along the third rank. Not so a rook pawn. */
    private boolean isRookOnPawn() {
        long anchors = defender.pawns & Bitboards.rank(6) & ~Bitboards.FILE_A & Attacks.king(defender.king);
        return defender.hasOnly(defender.rooks)
                && (Attacks.pawns(Color.BLACK, anchors) & defender.rooks) != 0
                && Square.rank(defender.king) >= 6
                && Square.rank(attacker.king) < 5;
    }

    /** Two knights beside their king, or Lolli's two bishops in front of it, keep the other king away. */
    private boolean isMinorPair() {
        long pair = defender.officers();
        if (pair == defender.knights) {
            long near = Attacks.king(defender.king) | Attacks.knight(defender.king);
            return Long.bitCount(pair) == 2 && (pair & Attacks.king(defender.king)) != 0 && (pair & ~near) == 0;
        }
        return pair == defender.bishops
                && Long.bitCount(pair) == 2
                && (pair & (Bitboards.of(B6) | Bitboards.of(C6))) != 0
                && (pair & ~Attacks.king(B7) & ~Attacks.king(defender.king)) == 0
                && Square.distance(defender.king, B7) <= 1;
    }

    /** The king is safe with its knight beside it, and away from the corner that its bishop reaches. */
    private boolean isRookAgainstMinor() {
        long minor = defender.knights | defender.bishops;
        if (attacker.pawns != 0 || !defender.hasOnly(minor)) {
            return false;
        }
        if (minor == defender.knights) {
            return (Attacks.king(defender.king) & minor) != 0;
        }
        boolean isLight = (minor & Bitboards.LIGHT_SQUARES) != 0;
        return Square.distance(defender.king, isLight ? A8 : A1) > 2;
    }

    /** The rook pawns block each other, and the bishop and its pawn guard each other. */
    private boolean isBishopOnBlockedPawn() {
        long edges = Bitboards.FILE_A | Bitboards.FILE_H;
        return defender.hasOnly(defender.bishops)
                && Long.bitCount(attacker.pawns & edges) == Long.bitCount(attacker.pawns)
                && Long.bitCount(attacker.pawns) == 1
                && defender.pawns == attacker.pawns << 8
                && (Attacks.pawns(Color.BLACK, defender.pawns) & defender.bishops) != 0;
    }

    /** A rook pawn past the middle, or a bishop pawn on the sixth, takes the square that the king needs to attack. */
    private boolean isWrongPawnForRook() {
        if (!defender.hasOnly(defender.bishops) || Bitboards.hasSeveral(attacker.pawns) || defender.pawns != 0) {
            return false;
        }
        boolean guardsCorner = (defender.bishops & Bitboards.LIGHT_SQUARES) != 0;
        boolean rookPawn = (attacker.pawns & Bitboards.FILE_A) >>> Square.of(0, 4) != 0
                && !guardsCorner
                && Bitboards.contains(BESIDE_CORNER, defender.king);
        boolean bishopPawn = (attacker.pawns == Bitboards.of(C6) || attacker.pawns == Bitboards.of(C7))
                && !guardsCorner
                && Square.distance(defender.king, C7) <= 1
                && Square.rank(defender.king) >= Square.rank(C7);
        return rookPawn || bishopPawn;
    }

    /** The rook attacks the far rook pawn from the side, and checks the king whenever that comes to guard it. */
    private boolean isVancura() {
        return defender.hasOnly(defender.rooks)
                && attacker.pawns == Bitboards.of(A6 ^ FLIP_FILES)
                && (attacker.rooks & Bitboards.FILE_H & (Bitboards.rank(Square.rank(A7)) | Bitboards.RANK_8)) != 0
                && (defender.rooks & (Bitboards.rank(Square.rank(A6)) | Bitboards.file(Square.FILE_C))) != 0
                && (defender.king == A7 || defender.king == B7 || defender.king == A6 || defender.king == B6);
    }
}
