package kancil.study.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.Square;
import kancil.board.StaticExchange;
import kancil.search.Limits;
import kancil.study.Analyst;

/**
 * What makes a puzzle hard for people, from which its rating is estimated.
 *
 * @param features in the order of {@link #WEIGHTS}
 */
public record Difficulty(List<Double> features) {
    /** About the estimate's error. */
    static final int DEVIATION = 350;

    private static final List<Integer> DEPTHS = List.of(1, 3, 6);
    private static final int EASIEST = 400;
    private static final int HARDEST = 3000;

    /** From {@code bench/study/PuzzleRatings.java}, by least squares on the ratings that lichess's players gave. */
    private static final double[] WEIGHTS = {
        1012, 428, -82, -113, -49, 43, 144, 41, 62, 87, -4, 65, -143, 125, 8, 217, 177, 59, 132, 41, -197, 26, 10, 119,
        23, 54
    };

    /** Judges a solution from the position in which the solver is to move. */
    public static Difficulty of(Board start, List<Integer> solution, Analyst analyst) {
        Board board = start.copy();
        List<List<Double>> steps = new ArrayList<>();
        analyst.startAfresh();
        for (int ply = 0; ply < solution.size(); ply++) {
            if (ply % 2 == 0) {
                steps.add(ofMove(board, solution.get(ply), analyst));
            }
            board.make(solution.get(ply));
        }
        boolean mates = board.legalMoves().length == 0;
        double length = Math.log(steps.size());
        List<Double> features = new ArrayList<>(List.of(1.0, length, is(mates), mates ? length : 0));
        features.add(Math.log(start.legalMoves().length));
        features.add(Long.bitCount(start.occupied()) / 32.0);
        features.addAll(steps.get(0));
        for (int kind = 0; kind < steps.get(0).size(); kind++) {
            int index = kind;
            features.add(steps.stream()
                    .skip(1)
                    .mapToDouble(step -> step.get(index))
                    .max()
                    .orElse(0));
        }
        return new Difficulty(features);
    }

    public int rating() {
        double sum = IntStream.range(0, WEIGHTS.length)
                .mapToDouble(index -> WEIGHTS[index] * features.get(index))
                .sum();
        return (int) Math.max(EASIEST, Math.min(HARDEST, Math.round(sum)));
    }

    /** Whether each of the weaker searches misses the move, and what it looks like to a person. */
    private static List<Double> ofMove(Board board, int move, Analyst analyst) {
        List<Double> traits = new ArrayList<>();
        for (int depth : DEPTHS) {
            traits.add(
                    is(analyst.with(Limits.NONE.withDepth(depth)).study(board).bestMove() != move));
        }
        int color = board.sideToMove();
        traits.add(is(!StaticExchange.atLeast(board, move, 0)));
        traits.add(is(StaticExchange.atLeast(board, move, 1)));
        traits.add(is(Square.relativeRank(color, Move.to(move)) < Square.relativeRank(color, Move.from(move))));
        board.make(move);
        traits.add(is(board.inCheck()));
        traits.add(is(!board.inCheck() && !Move.isNoisy(move)));
        traits.add(Math.log1p(board.legalMoves().length));
        board.unmake();
        traits.add(Math.log1p((double) Arrays.stream(board.legalMoves())
                .filter(other -> other != move && (Move.isNoisy(other) || board.givesDirectCheck(other)))
                .count()));
        return traits;
    }

    private static double is(boolean fact) {
        return fact ? 1 : 0;
    }
}
