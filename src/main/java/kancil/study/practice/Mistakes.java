package kancil.study.practice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import kancil.board.Board;
import kancil.board.Move;
import kancil.study.Coach;
import kancil.study.review.GameReview;
import kancil.study.review.MoveReview;
import kancil.study.review.Verdict;

/** Mistakes as exercises: those of one game in turn, or all that have fallen due. */
public final class Mistakes implements Exercise.Source {
    private final Deque<Card> waiting;
    private final Supplier<Coach> coach;
    private final String ending;

    public Mistakes(List<Card> cards, Supplier<Coach> coach, String ending) {
        waiting = new ArrayDeque<>(cards);
        this.coach = coach;
        this.ending = ending;
    }

    /** Returns the cards of some sides' mistakes and blunders in a reviewed game, as far as a better move is known. */
    public static List<Card> in(Board start, GameReview review, Set<Integer> colors) {
        List<Card> cards = new ArrayList<>();
        Board board = start.copy();
        for (MoveReview move : review.moves()) {
            boolean isSerious = move.verdict().filter(Verdict::isSerious).isPresent();
            if (isSerious && colors.contains(move.color()) && move.bestMove() != Move.NONE) {
                cards.add(Card.ofMistake(board, move));
            }
            board.makeOrPass(move.move());
        }
        return cards;
    }

    @Override
    public Optional<Exercise> next() {
        return Optional.ofNullable(waiting.poll()).map(card -> CardExercise.ofMistake(card, coach));
    }

    @Override
    public String ending() {
        return ending;
    }
}
