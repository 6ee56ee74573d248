package kancil.xboard;

import java.util.stream.Collectors;
import kancil.search.Line;
import kancil.search.Report;
import kancil.search.Score;

/**
 * Prints reports as {@code depth score centiseconds nodes} and the variation. The protocol allows more numbers before
 * that, but cutechess and Scid take them for its first moves.
 */
final class ThinkingLines {
    private static final int MATE = 100_000;

    /** cutechess takes a longer mate for an ordinary score. */
    private static final int LONGEST_MATE = 99;

    private final XBoardGame game;
    private final EngineClock clock;
    private final Output out;

    ThinkingLines(XBoardGame game, EngineClock clock, Output out) {
        this.game = game;
        this.clock = clock;
        this.out = out;
    }

    /** Returns the score as the protocol has it, in which a mate outweighs any number of centipawns. */
    private static int value(Score score) {
        if (!score.isMate()) {
            return score.value();
        }
        int distance = MATE + Math.min(LONGEST_MATE, Math.abs(score.value()));
        return score.value() > 0 ? distance : -distance;
    }

    /** Prints the best line last, since a client that knows no MultiPV believes the last. */
    void print(Report report) {
        for (int index = report.lines().size() - 1; index >= 0; index--) {
            Line line = report.lines().get(index);
            out.line(line.depth() + " " + value(line.score()) + " " + clock.centiseconds(report.millis()) + " "
                    + report.nodes() + " " + variation(line, report.nodes() > 0));
        }
    }

    private String variation(Line line, boolean searched) {
        String moves = line.moves().stream().map(game::format).collect(Collectors.joining(" "));
        if (!searched && !moves.isEmpty()) {
            return "(" + moves + ")";
        }
        // The space keeps the last move readable to python-chess.
        return switch (line.bound()) {
            case EXACT -> moves;
            case LOWER -> moves + " !";
            case UPPER -> moves + " ?";
        };
    }
}
