package kancil.eval.classical;

import kancil.board.Board;

/** The groups of terms, for those who look at them one by one. Both sides must go through them in this order. */
enum Part {
    MATERIAL("Material"),
    PLACEMENT("Placement"),
    PAWN_STRUCTURE("Pawn structure"),
    KING_AND_PAWNS("King and pawns"),
    TEMPO("Tempo"),
    MOBILITY("Mobility"),
    PIECES("Pieces"),
    THREATS("Threats"),
    PASSED_PAWNS("Passed pawns"),
    KING_ATTACK("King attack");

    /** The part before which the lazy exit is taken. */
    static final Part FIRST_SLOW = MOBILITY;

    final String title;

    Part(String title) {
        this.title = title;
    }

    long score(Board board, Side us, Side them) {
        return switch (this) {
            case MATERIAL -> Material.score(us, them);
            case PLACEMENT -> PiecePlacement.score(board, us, them);
            case PAWN_STRUCTURE -> PawnStructure.score(us, them);
            case KING_AND_PAWNS -> KingAndPawns.score(us, them);
            case TEMPO -> us.weigh(Terms.TEMPO, 0, us.turn);
            case MOBILITY -> Mobility.score(us, them);
            case PIECES -> Pieces.score(us, them);
            case THREATS -> Threats.score(us, them);
            case PASSED_PAWNS -> PassedPawns.score(us, them);
            case KING_ATTACK -> KingAttack.score(us, them);
        };
    }
}
