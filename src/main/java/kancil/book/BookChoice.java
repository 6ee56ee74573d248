package kancil.book;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Ways to choose among a position's book moves. Chance breaks ties. */
public enum BookChoice {
    /** Any move, as often as its weight says. */
    WEIGHTED,
    /** Like {@link #WEIGHTED}, among the moves with at least half the top weight. */
    PREFER,
    BEST,
    WORST,
    /** Any move, all equally often. */
    RANDOM;

    /** Chooses among at least one move, the heaviest first. */
    int pick(List<BookMove> moves, RandomGenerator random) {
        int top = moves.get(0).weight();
        int bottom = moves.get(moves.size() - 1).weight();
        long[] shares = moves.stream()
                .mapToLong(move -> share(move.weight(), top, bottom))
                .toArray();
        long ticket = random.nextLong(Arrays.stream(shares).sum());
        int index = 0;
        while (ticket >= shares[index]) {
            ticket -= shares[index++];
        }
        return moves.get(index).move();
    }

    private int share(int weight, int top, int bottom) {
        return switch (this) {
            case WEIGHTED -> weight;
            case PREFER -> 2 * weight >= top ? weight : 0;
            case BEST -> weight == top ? 1 : 0;
            case WORST -> weight == bottom ? 1 : 0;
            case RANDOM -> 1;
        };
    }
}
