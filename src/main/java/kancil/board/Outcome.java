package kancil.board;

import java.util.Optional;

/** How the rules end a game. Repetition and the fifty-move rule count as soon as they can be claimed. */
public enum Outcome {
    WHITE_MATES("1-0", "White mates"),
    BLACK_MATES("0-1", "Black mates"),
    STALEMATE("1/2-1/2", "Stalemate"),
    DEAD_MATERIAL("1/2-1/2", "Insufficient material"),
    FIFTY_MOVES("1/2-1/2", "Fifty-move rule"),
    THREEFOLD_REPETITION("1/2-1/2", "Threefold repetition");

    private final String result;
    private final String description;

    Outcome(String result, String description) {
        this.result = result;
        this.description = description;
    }

    /** Returns how the game on this board has ended, if it has. Mate outranks the fifty-move rule. */
    public static Optional<Outcome> of(Board board) {
        if (board.legalMoves().length == 0) {
            Outcome mate = board.sideToMove() == Color.WHITE ? BLACK_MATES : WHITE_MATES;
            return Optional.of(board.inCheck() ? mate : STALEMATE);
        }
        if (Draws.isDeadMaterial(board)) {
            return Optional.of(DEAD_MATERIAL);
        }
        if (board.halfmoveClock() >= Draws.FIFTY_MOVE_PLIES) {
            return Optional.of(FIFTY_MOVES);
        }
        return Draws.isThreefold(board) ? Optional.of(THREEFOLD_REPETITION) : Optional.empty();
    }

    /** Returns the result as PGN writes it. */
    public String result() {
        return result;
    }

    public String description() {
        return description;
    }

    public boolean isDraw() {
        return this != WHITE_MATES && this != BLACK_MATES;
    }
}
