package kancil.board;

/**
 * Plays out the captures on one square, cheapest piece first, without making a move. A defender that is pinned to its
 * king after the move takes no part; other pins are ignored.
 */
public final class StaticExchange {
    // By piece type; neither a king nor an empty square is ever won.
    private static final int[] VALUES = {100, 320, 320, 500, 950, 0, 0};

    private StaticExchange() {}

    /** Returns the material that a move takes or promotes to, before any reply. */
    public static int gain(Board board, int move) {
        int gain = Move.isCapture(move) ? VALUES[Piece.type(board.pieceAt(Move.capturedSquare(move)))] : 0;
        return Move.isPromotion(move) ? gain + VALUES[Move.promotionType(move)] - VALUES[Piece.PAWN] : gain;
    }

    /** Tells whether a legal move wins at least {@code threshold} centipawns against the best recaptures. */
    public static boolean atLeast(Board board, int move, int threshold) {
        int surplus = gain(board, move) - threshold;
        if (surplus < 0 || Move.isCastling(move)) {
            return surplus >= 0;
        }
        int from = Move.from(move);
        int exposed = Move.isPromotion(move) ? Move.promotionType(move) : Piece.type(board.pieceAt(from));
        if (surplus >= VALUES[exposed] || board.isKnownToBeSafe(move)) {
            return true;
        }
        long occupied = board.occupied() & ~Bitboards.of(from) & ~Bitboards.of(Move.capturedSquare(move));
        return survivesRecaptures(board, Move.to(move), occupied, surplus - VALUES[exposed]);
    }

    /** {@code balance} is what the last capturer has over its need if its piece is taken: below zero, it must fight. */
    private static boolean survivesRecaptures(Board board, int square, long occupied, int balance) {
        long attackers = board.attackersOf(square, occupied) & occupied;
        if ((attackers & board.theirs()) != 0) {
            attackers &= ~pinnedDefenders(board, square, occupied);
        }
        int winner = board.sideToMove();
        while (balance < 0) {
            long challengers = attackers & board.ofColor(Color.opposite(winner));
            if (challengers == 0) {
                break;
            }
            int type = Piece.PAWN;
            while ((challengers & board.ofType(type)) == 0) {
                type++;
            }
            if (type == Piece.KING && (attackers & board.ofColor(winner)) != 0) {
                break;
            }
            occupied ^= Long.lowestOneBit(challengers & board.ofType(type));
            attackers = (attackers | uncovered(board, square, occupied, type)) & occupied;
            winner = Color.opposite(winner);
            balance = -balance - 1 - VALUES[type];
        }
        return winner == board.sideToMove();
    }

    /** The piece on the square pins none of them, since they may take it. */
    private static long pinnedDefenders(Board board, int square, long occupied) {
        int king = board.kingSquare(Color.opposite(board.sideToMove()));
        long inLine = (Attacks.diagonals(king) & board.diagonalSliders())
                | (Attacks.orthogonals(king) & board.orthogonalSliders());
        long pinned = 0;
        for (long rest = inLine & board.ours() & occupied; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            long shields = Attacks.between(king, Bitboards.first(rest)) & (occupied | Bitboards.of(square));
            pinned |= Bitboards.hasSeveral(shields) ? 0 : shields;
        }
        return pinned & board.theirs();
    }

    private static long uncovered(Board board, int square, long occupied, int departedType) {
        long sliders = 0;
        if (departedType != Piece.KNIGHT && departedType != Piece.ROOK) {
            sliders |= Attacks.bishop(square, occupied) & board.diagonalSliders();
        }
        if (departedType >= Piece.ROOK) {
            sliders |= Attacks.rook(square, occupied) & board.orthogonalSliders();
        }
        return sliders;
    }
}
