package kancil.study.practice;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.board.Move;
import kancil.io.Words;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.notation.NotationException;
import kancil.notation.San;
import kancil.notation.Variant;
import kancil.study.review.MoveReview;
import kancil.study.tactics.Theme;

/**
 * One thing to be remembered. It holds all that is needed to ask it again, unless its source has that.
 *
 * @param fen the position before the first of {@code moves}, which is the opponent's, as in lichess's puzzles
 * @param moves in coordinates; {@code 0000} first if no move led to the position
 * @param rating of a puzzle, or 0 if it has none
 */
public record Card(
        Kind kind, String id, String source, String fen, String moves, int rating, int deviation, List<String> themes) {
    /** Where a card comes from. */
    public enum Kind {
        MISTAKE,
        PUZZLE,
        LINE
    }

    public static final String NO_MOVE = "0000";

    public Card {
        requireNonNull(kind);
        Stream.of(id, source, fen, moves).forEach(Objects::requireNonNull);
        themes = List.copyOf(themes);
    }

    /** Returns the card of a position in a repertoire. It is known by the position alone, so edits do not lose it. */
    static Card ofLine(Board board) {
        return new Card(Kind.LINE, Fen.formatWithoutCounters(board, Variant.STANDARD), "", "", "", 0, 0, List.of());
    }

    /** Returns the card for a move that was played on a board, and should not have been. */
    public static Card ofMistake(Board board, MoveReview mistake) {
        Board before = board.copy();
        int last = board.lastMove();
        if (last != Move.NONE) {
            before.unmake();
        }
        List<String> themes = mistake.reason().stream()
                .flatMap(reason -> reason.themes().stream())
                .map(Theme::tag)
                .toList();
        return new Card(
                Kind.MISTAKE,
                Fen.formatWithoutCounters(board, Variant.CHESS960),
                San.format(board, mistake.move()),
                Fen.formatShredder(before),
                Move.name(last, true) + " " + Move.name(mistake.bestMove(), true),
                0,
                0,
                themes);
    }

    /**
     * Returns the position in which the user is to move, with the opponent's move behind it.
     *
     * @throws IllegalArgumentException with the cause, if the position or that move is not legal
     */
    public Board board() {
        Board board = Fen.parse(fen);
        String first = new Words(moves).next();
        if (!first.equals(NO_MOVE)) {
            board.make(CoordinateMoves.parse(board, first));
        }
        return board;
    }

    /** Returns the moves from {@link #board} on, and fails likewise. */
    public List<Integer> solution() {
        Board board = board();
        List<Integer> solution = new ArrayList<>();
        Words words = new Words(moves);
        for (words.next(); words.hasNext(); board.make(solution.get(solution.size() - 1))) {
            solution.add(CoordinateMoves.parse(board, words.next()));
        }
        if (solution.isEmpty()) {
            throw new NotationException("there is no move to find");
        }
        return solution;
    }

    String key() {
        return kind + " " + id;
    }
}
