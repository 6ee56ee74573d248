package kancil.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import kancil.board.Board;
import kancil.notation.Epd;
import kancil.notation.Excerpt;
import kancil.notation.NotationException;
import kancil.notation.San;
import kancil.search.Report;
import kancil.search.Score;

/**
 * What a record of a test suite asks for.
 *
 * @param mateMoves the longest mate that will do, negative if the side to move is the one to be mated
 */
public record Problem(Board board, List<Integer> bestMoves, List<Integer> avoidMoves, OptionalInt mateMoves) {
    /** Reads {@code bm}, {@code am} and {@code dm}, and refuses a record that has none of them. */
    public static Problem of(Epd record) {
        List<String> best = record.operands("bm");
        OptionalInt mate = best.stream()
                .filter(Problem::isMate)
                .map(operand -> operand.substring(1))
                .findFirst()
                .or(() -> record.text("dm"))
                .stream()
                .mapToInt(Problem::mateLength)
                .findFirst();
        Epd withoutMate = record.with(
                "bm", best.stream().filter(operand -> !isMate(operand)).toArray(String[]::new));
        Problem problem = new Problem(record.board(), moves(withoutMate, "bm"), moves(record, "am"), mate);
        if (problem.bestMoves.isEmpty() && problem.avoidMoves.isEmpty() && mate.isEmpty()) {
            throw new NotationException("the record has no bm, am or dm, so there is nothing to solve");
        }
        return problem;
    }

    boolean isSolvedBy(Report answer) {
        return (bestMoves.isEmpty() || bestMoves.contains(answer.bestMove()))
                && !avoidMoves.contains(answer.bestMove())
                && (mateMoves.isEmpty() || isMateWithin(answer.best().score(), mateMoves.getAsInt()));
    }

    /** Returns the answer in words, such as "Nf3 or e4, not d4". */
    String solution() {
        List<String> parts = new ArrayList<>();
        if (!bestMoves.isEmpty()) {
            parts.add(names(bestMoves));
        }
        if (!avoidMoves.isEmpty()) {
            parts.add("not " + names(avoidMoves));
        }
        mateMoves.ifPresent(moves -> parts.add("#" + moves));
        return String.join(", ", parts);
    }

    private String names(List<Integer> moves) {
        return moves.stream().map(move -> San.format(board, move)).collect(Collectors.joining(" or "));
    }

    private static boolean isMateWithin(Score score, int moves) {
        return score.isMate()
                && Integer.signum(score.value()) == Integer.signum(moves)
                && Math.abs(score.value()) <= Math.abs(moves);
    }

    private static boolean isMate(String operand) {
        return operand.startsWith("#");
    }

    private static int mateLength(String text) {
        if (!text.matches("[-+]?[0-9]{1,4}")) {
            throw new NotationException("the length of a mate is a number of moves, not " + Excerpt.of(text));
        }
        return Integer.parseInt(text);
    }

    private static List<Integer> moves(Epd record, String opcode) {
        return Arrays.stream(record.moves(opcode)).boxed().toList();
    }
}
