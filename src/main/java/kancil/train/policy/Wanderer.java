package kancil.train.policy;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.board.Move;
import kancil.eval.Evaluator;

/** Plays short, careless games, whose positions are like those inside a search, and scores every move on the way. */
final class Wanderer {
    /** In centipawns. A move that gains or loses more is simply good or bad. */
    static final int WIDEST_GAIN = 170;

    private static final int CARELESSNESS = 28;
    private static final int DECIDED = 700;
    private static final int PLIES = 24;

    private final Supplier<Board> starts;
    private final Evaluator evaluator;
    private final CaptureSearch search;
    private final RandomGenerator random;
    private Board board;
    private int chosen = Move.NONE;

    Wanderer(Supplier<Board> starts, Evaluator evaluator, RandomGenerator random) {
        this.starts = starts;
        this.evaluator = evaluator;
        this.random = random;
        search = new CaptureSearch(evaluator);
        board = starts.get();
    }

    /** Goes on to the next position that is not in check. The lesson's board is good until the next call. */
    Lesson next() {
        while (true) {
            if (chosen != Move.NONE) {
                board.make(chosen);
                chosen = Move.NONE;
            }
            int[] moves = board.legalMoves();
            int staticScore = evaluator.evaluate(board);
            if (moves.length == 0 || board.ply() >= PLIES || Math.abs(staticScore) > DECIDED) {
                board = starts.get();
                continue;
            }
            int[] gains = new int[moves.length];
            Arrays.setAll(gains, index -> gainOf(moves[index], staticScore));
            chosen = moves[carelessChoice(gains)];
            if (!board.inCheck()) {
                return quietPart(moves, gains);
            }
        }
    }

    private int gainOf(int move, int staticScore) {
        return search.scoreOf(board, move, staticScore - WIDEST_GAIN, staticScore + WIDEST_GAIN) - staticScore;
    }

    private Lesson quietPart(int[] moves, int[] gains) {
        int[] quiet = IntStream.range(0, moves.length)
                .filter(index -> !Move.isNoisy(moves[index]))
                .toArray();
        Lesson lesson = new Lesson(board, quiet.length);
        Arrays.setAll(lesson.moves, index -> moves[quiet[index]]);
        Arrays.setAll(lesson.gains, index -> gains[quiet[index]]);
        return lesson;
    }

    // The best after adding Gumbel noise is a draw from the softmax.
    private int carelessChoice(int[] gains) {
        int choice = 0;
        double best = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < gains.length; index++) {
            double appeal = gains[index] - CARELESSNESS * Math.log(random.nextExponential());
            if (appeal > best) {
                best = appeal;
                choice = index;
            }
        }
        return choice;
    }
}
