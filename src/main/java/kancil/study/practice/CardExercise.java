package kancil.study.practice;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.notation.San;
import kancil.study.Coach;

/** An exercise that one card holds whole: a puzzle, or a mistake to put right. Any move that mates is right. */
public final class CardExercise implements Exercise {
    private final Card card;
    private final String task;
    private final BiPredicate<Board, Integer> isAlsoRight;
    private final List<Integer> solution;
    private final int firstPly;

    /** Refuses a card whose position or moves are not legal with an {@link IllegalArgumentException}. */
    CardExercise(Card card, String task, BiPredicate<Board, Integer> isAlsoRight) {
        this.card = card;
        this.task = task;
        this.isAlsoRight = isAlsoRight;
        solution = card.solution();
        firstPly = card.board().ply();
    }

    public static CardExercise ofPuzzle(Card card) {
        return ofPuzzle(card, (board, move) -> false);
    }

    public static CardExercise ofPuzzle(Card card, BiPredicate<Board, Integer> isAlsoRight) {
        String rating = card.rating() == 0 ? "" : ", rated " + card.rating();
        return new CardExercise(
                card, "Puzzle " + card.id() + rating + ": find the best move for " + side(card) + ".", isAlsoRight);
    }

    /** Any move will do that is about as good as the best, except the one that was played. */
    public static CardExercise ofMistake(Card card, Supplier<Coach> coach) {
        return new CardExercise(
                card,
                side(card) + " played " + card.source() + " here. Find a better move.",
                (board, move) -> !San.format(board, move).equals(card.source())
                        && coach.get().isAboutAsGoodAsBest(board, move));
    }

    @Override
    public String task() {
        return task;
    }

    @Override
    public Board start() {
        return card.board();
    }

    @Override
    public int answer(Board board) {
        return solution.get(board.ply() - firstPly);
    }

    @Override
    public boolean accepts(Board board, int move) {
        Board after = board.copy();
        after.make(move);
        return move == answer(board)
                || (after.inCheck() && after.legalMoves().length == 0)
                || isAlsoRight.test(board, move);
    }

    @Override
    public int reply(Board board) {
        // A solution that ends on the opponent's move leaves nothing to find after it.
        return board.ply() - firstPly + 1 < solution.size() ? answer(board) : Move.NONE;
    }

    @Override
    public Card card(Board board) {
        return card;
    }

    private static String side(Card card) {
        return Color.name(card.board().sideToMove());
    }
}
