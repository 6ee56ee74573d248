package kancil.search.run;

import java.util.Comparator;
import java.util.List;
import kancil.search.table.Value;

/** Chooses whose move to play when threads disagree: each backs its move with its depth and its score. */
final class ThreadVote {
    /** Even the thread with the lowest score has a say. */
    private static final int BASE_WEIGHT = 12;

    record Ballot(int thread, int move, int value, boolean isExact, int depth) {}

    private ThreadVote() {}

    /** Returns the winning thread, which is the main one if there is no ballot. */
    static int winner(List<Ballot> ballots) {
        // A proof outranks any number of opinions, and of two the one with a whole line, and then the quicker, is worth
        // more.
        boolean proven = ballots.stream().anyMatch(ballot -> Value.isDecisive(ballot.value()));
        Comparator<Ballot> order = proven
                ? Comparator.comparing((Ballot ballot) -> Value.isDecisive(ballot.value()))
                        .thenComparing(Ballot::isExact)
                        .thenComparingInt(ballot -> Math.abs(ballot.value()))
                : Comparator.comparingLong(ballot -> votesFor(ballot.move(), ballots));
        return ballots.stream()
                .max(order.thenComparingInt(Ballot::depth))
                .map(Ballot::thread)
                .orElse(0);
    }

    private static long votesFor(int move, List<Ballot> ballots) {
        int lowest = ballots.stream().mapToInt(Ballot::value).min().orElse(0);
        return ballots.stream()
                .filter(ballot -> ballot.move() == move)
                .mapToLong(ballot -> (long) (ballot.value() - lowest + BASE_WEIGHT) * ballot.depth())
                .sum();
    }
}
