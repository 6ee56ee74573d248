package kancil.study.tactics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import kancil.board.Board;
import kancil.board.Outcome;
import kancil.notation.San;
import kancil.search.Line;

/**
 * What a move lost, as far as the engine's lines show it.
 *
 * @param sentence such as "Nf6 allows mate in 1: Qxf7#."; its only full stop is at its end
 * @param themes all that the sentence claims; none if it only gives the line
 * @param refutation the moves that answer the move, from the position after it
 */
public record Reason(String sentence, Set<Theme> themes, List<Integer> refutation) {
    public Reason {
        themes = Collections.unmodifiableSet(themes.isEmpty() ? Set.of() : EnumSet.copyOf(themes));
        refutation = List.copyOf(refutation);
    }

    /** Explains a bad move on {@code board}, from the best line there and the best line after the move. */
    public static Reason of(Board board, int move, Line best, Line reply) {
        Board after = Board.of(board.setup());
        after.make(move);
        Tactic allowed = Tactic.in(after, reply);
        Tactic missed = Tactic.in(Board.of(board.setup()), best);
        // Material that the best line gives up too was not lost by this move.
        boolean loses = allowed.mates() || allowed.pawns() > Math.max(0, -missed.pawns());
        boolean stillMates = reply.score().isMate() && reply.score().value() <= 0;

        List<String> clauses = new ArrayList<>();
        Set<Theme> themes = EnumSet.noneOf(Theme.class);
        if (loses) {
            clauses.add(allowed.asLoss() + ": " + allowed.movesText());
            themes.addAll(allowed.themes());
        }
        if (missed.mates() && !stillMates) {
            clauses.add("misses " + missed.prize() + ": " + missed.movesText());
            themes.add(Theme.MISSED_MATE);
        } else if (!loses && !missed.mates() && missed.pawns() > Math.max(0, -allowed.pawns())) {
            clauses.add("misses the chance to win " + missed.prize() + ": " + missed.movesText());
            themes.add(Theme.MISSED_MATERIAL);
        }
        if (reply.moves().isEmpty() || clauses.isEmpty()) {
            clauses.add(0, sequel(board, move, allowed));
        }
        return new Reason(San.format(board, move) + " " + String.join("; it ", clauses) + ".", themes, allowed.moves());
    }

    /** Says that a move on {@code board} needs no excuse, and gives the best line after it. */
    public static Reason ofFairMove(Board board, int move, Line reply) {
        Board after = board.copy();
        after.make(move);
        Tactic next = Tactic.in(after, reply);
        String sentence = San.format(board, move) + " gives little or nothing away; it " + sequel(board, move, next);
        return new Reason(sentence + ".", Set.of(), next.moves());
    }

    private static String sequel(Board board, int move, Tactic reply) {
        Board after = board.copy();
        after.make(move);
        return Outcome.of(after)
                .map(outcome -> outcome.isDraw() ? "ends the game in a draw" : "mates")
                .orElse("is met by " + reply.movesText());
    }
}
