package kancil.search;

import java.util.Comparator;
import java.util.List;

/** Chooses whose move to play when threads disagree: each backs its move with its depth and its score. */
final class Vote {
    /** Even the thread with the lowest score has a say. */
    private static final int BASE_WEIGHT = 12;

    private Vote() {}

    static Worker winner(List<Worker> workers) {
        List<Worker> voters = workers.stream()
                .filter(worker -> worker.completedDepth() > 0 && worker.best().bound != Line.Bound.UPPER)
                .toList();
        // A proof outranks any number of opinions.
        boolean proven = voters.stream().anyMatch(worker -> Scores.isDecisive(worker.best().score));
        Comparator<Worker> order = proven
                ? Comparator.comparingInt(worker -> worker.best().score)
                : Comparator.comparingLong(worker -> votesFor(worker.best().move, voters));
        return voters.stream()
                .max(order.thenComparingInt(Worker::completedDepth))
                .orElse(workers.get(0));
    }

    private static long votesFor(int move, List<Worker> voters) {
        int lowest =
                voters.stream().mapToInt(worker -> worker.best().score).min().orElse(0);
        return voters.stream()
                .filter(worker -> worker.best().move == move)
                .mapToLong(worker -> (long) (worker.best().score - lowest + BASE_WEIGHT) * worker.completedDepth())
                .sum();
    }
}
