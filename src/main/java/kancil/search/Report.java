package kancil.search;

import java.util.List;
import java.util.stream.Collectors;
import kancil.board.Move;

/**
 * What a search knows at one moment.
 *
 * @param lines at least one, best first
 * @param nodes the moves made so far, on all threads
 * @param hashfull the share of the table that this search has written, per mille
 */
public record Report(List<Line> lines, long nodes, long millis, int hashfull, long tablebaseHits) {
    public Report {
        lines = List.copyOf(lines);
    }

    /** Returns the report of a move that needed no search, or of a position that has none. */
    public static Report unsearched(Score score, List<Integer> moves) {
        return new Report(List.of(new Line(moves.size(), moves.size(), score, Line.Bound.EXACT, moves)), 0, 0, 0, 0);
    }

    public Line best() {
        return lines.get(0);
    }

    /** Returns the move to play, or {@link Move#NONE} if there is no legal move. */
    public int bestMove() {
        return moveAt(0);
    }

    /** Returns the expected reply, or {@link Move#NONE}. */
    public int ponderMove() {
        return moveAt(1);
    }

    public long nodesPerSecond() {
        return (long) (nodes * 1000.0 / Math.max(1, millis));
    }

    /** Returns the lines as text, one below the other. */
    @Override
    public String toString() {
        return lines.stream().map(Line::toString).collect(Collectors.joining("\n"));
    }

    private int moveAt(int ply) {
        return ply < best().moves().size() ? best().moves().get(ply) : Move.NONE;
    }
}
