package kancil.console.view;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import kancil.board.Board;
import kancil.board.Setup;

/**
 * The game at one moment, as it is shown.
 *
 * @param players White and Black
 * @param status whose move it is, or how the game ended
 * @param takesMoves whether the user may move now
 */
public record Scene(
        Position position,
        Scoresheet sheet,
        List<Player> players,
        String status,
        Optional<Thought> thought,
        String prompt,
        boolean takesMoves,
        Looks looks) {

    /** The board, and the move that led to it or {@link kancil.board.Move#NONE}. */
    public record Position(Setup setup, int lastMove) {
        public Board board() {
            return Board.of(setup);
        }
    }

    /**
     * One side's name and clock.
     *
     * @param captured the types of the pieces that it has taken, the best first
     * @param lead its material less the other side's, in pawns
     */
    public record Player(String name, String clock, boolean isToMove, List<Integer> captured, int lead) {}

    /** The engine's lines in words and, in an analysis, White's winning chances from -1 to 1. */
    public record Thought(List<String> lines, OptionalDouble chances) {}
}
