package kancil.train.datagen;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.board.Outcome;
import kancil.board.Setup;
import kancil.board.StartPositions;
import kancil.engine.Engine;
import kancil.notation.Variant;
import kancil.search.Limits;
import kancil.search.Score;

/**
 * Where games start: a few random moves away from a listed position, the standard start or a double Chess960 one.
 *
 * @param listed positions to use in place of the standard start; may be empty
 * @param mostRandomPlies a bound on the random moves, each of which is likely to decide a middlegame
 */
public record Openings(List<Setup> listed, int chess960Percent, int mostRandomPlies) {
    private static final int RANDOM_PLIES_FROM_START = 6;
    private static final int RANDOM_PLIES_ELSEWHERE = 2;
    private static final int EXTRA_PLIES = 4;
    private static final int ATTEMPTS = 1000;
    private static final Limits GLANCE = Limits.NONE.withNodes(1000);
    private static final int LARGEST_LEAD = 200;

    public Openings(List<Setup> listed, int chess960Percent) {
        this(listed, chess960Percent, Integer.MAX_VALUE);
    }

    /** Tells whether a game may start with castling rights that standard chess does not have. */
    public boolean needChess960() {
        return chess960Percent > 0
                || listed.stream().anyMatch(setup -> Variant.neededBy(Board.of(setup)) == Variant.CHESS960);
    }

    /** Returns a position in which a short search finds neither side far ahead. */
    public Board pickUndecided(RandomGenerator random, Engine judge) {
        return Stream.generate(() -> pick(random))
                .limit(ATTEMPTS)
                .filter(board -> {
                    Score score = judge.study(board, GLANCE).best().score();
                    return !score.isMate() && Math.abs(score.value()) <= LARGEST_LEAD;
                })
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException("the games are already decided in the opening positions"));
    }

    /** Returns a position in which the game is not over. */
    public Board pick(RandomGenerator random) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Board board = wander(random);
            if (Outcome.of(board).isEmpty()) {
                return Board.of(board.setup());
            }
        }
        throw new IllegalArgumentException("the games are already over in the opening positions");
    }

    private Board wander(RandomGenerator random) {
        int plies = RANDOM_PLIES_ELSEWHERE;
        Setup start;
        if (random.nextInt(100) < chess960Percent) {
            start = StartPositions.chess960(random.nextInt(StartPositions.COUNT), random.nextInt(StartPositions.COUNT));
        } else if (listed.isEmpty()) {
            start = StartPositions.standard();
            plies = RANDOM_PLIES_FROM_START;
        } else {
            start = listed.get(random.nextInt(listed.size()));
        }
        Board board = Board.of(start);
        for (int left = Math.min(mostRandomPlies, plies + random.nextInt(EXTRA_PLIES)); left > 0; left--) {
            int[] moves = board.legalMoves();
            if (moves.length > 0) {
                board.make(moves[random.nextInt(moves.length)]);
            }
        }
        return board;
    }
}
