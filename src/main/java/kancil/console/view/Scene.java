package kancil.console.view;

import java.util.List;
import kancil.board.Setup;

/**
 * The game at one moment, as it is shown.
 *
 * @param lastMove the move that led to the position, or {@link kancil.board.Move#NONE}
 * @param players White and Black
 * @param status whose move it is, or how the game ended
 * @param thought the engine's latest score, and then its line if the user has asked to see it
 * @param takesMoves whether the user may move now
 */
public record Scene(
        Setup position,
        int lastMove,
        Scoresheet sheet,
        List<Player> players,
        String status,
        List<String> thought,
        String prompt,
        boolean takesMoves,
        Looks looks) {
    /** One side's name and clock. */
    public record Player(String name, String clock, boolean isToMove) {}

    /**
     * The moves in SAN.
     *
     * @param firstPly the plies before the first of them, counted from White's first move
     * @param played how many of them are on the board; a replay has more to come
     */
    public record Scoresheet(List<String> moves, int firstPly, int played) {}
}
