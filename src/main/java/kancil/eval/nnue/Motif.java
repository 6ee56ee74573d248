package kancil.eval.nnue;

import kancil.board.Piece;

/** What a player would note about a piece, and a small network is slow to work out from the squares. */
final class Motif {
    static final int PASSED = 0;
    static final int FREE_TO_ADVANCE = 1;
    static final int CLEAR_PATH = 2;
    static final int OUTRUNS_KING = 3;
    static final int PHALANX = 4;
    static final int ISOLATED = 5;
    static final int DOUBLED = 6;
    static final int RAMMED = 7;
    static final int BLOCKADED = 8;
    static final int LEVER = 9;
    static final int OPEN_FILE = 10;
    static final int HALF_OPEN_FILE = 11;
    static final int KICKABLE = 12;
    static final int EN_PRISE = 13;
    static final int PINNED = 14;
    static final int MASKS_CHECK = 15;
    static final int COUNT = 16;

    private Motif() {}

    static boolean appliesTo(int motif, int type) {
        return switch (motif) {
            case OPEN_FILE -> type == Piece.PAWN || type == Piece.ROOK;
            case HALF_OPEN_FILE -> type == Piece.ROOK;
            case KICKABLE -> type != Piece.PAWN;
            case EN_PRISE, PINNED, MASKS_CHECK -> true;
            default -> type == Piece.PAWN;
        };
    }
}
