package kancil.support;

import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Positions that have broken engines, for the tests of both protocols. */
public final class Cases {
    public static final String MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
    public static final String MATE_ON_THE_FIFTIETH_MOVE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80";
    public static final String MOST_MOVES = "3Q4/1Q4Q1/4Q3/2Q4R/Q4Q2/3Q4/1Q4Rp/1K1BBNNk w - -";
    public static final String IMPOSSIBLY_MANY_MOVES = "QQQQQQnk/Q4Qpp/Q5QQ/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1";
    public static final String UNCLAIMED_DRAW = "4kr2/8/8/8/8/8/8/3RK3 b - - 100 90";
    public static final String MATED = "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1";
    public static final String STALEMATED = "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1";
    public static final String TWO_MOVES = "7k/8/p7/8/8/8/8/K5R1 b - - 0 1";
    public static final String CASTLING = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";

    /** After e2e4, taking en passant would expose Black's king. */
    public static final String PINNED_EN_PASSANT = "8/8/8/8/k2p3R/8/4P3/4K3 w - - 0 1";

    public static final String KNIGHT_DANCE = "g1f3 g8f6 f3g1 f6g8 ";

    private Cases() {}

    /** Each FEN with the reason for which it is refused. */
    public static Stream<Arguments> refused() {
        return Stream.of(
                Arguments.of("4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", "the side not to move is in check"),
                Arguments.of("4k3/8/8/8/8/8/8/8 w - - 0 1", "no white king"),
                Arguments.of("4k3/8/8/8 w - - 0 1", "8 ranks"),
                Arguments.of("", "fields"));
    }

    /** Each FEN with its number of legal moves, once stale flags are dropped. */
    public static Stream<Arguments> playable() {
        return Stream.of(
                Arguments.of("4k3/8/8/8/8/8/8/R3K3 w KQkq - 0 1", 16),
                Arguments.of("4k3/8/8/8/8/8/8/4K1R1 w K - 0 1", 14),
                Arguments.of("4k3/8/8/3P4/8/8/8/4K3 w - e6 0 1", 6),
                Arguments.of("4k3/8/8/8/8/8/8/4K2R w K -", 15),
                Arguments.of("4k3/8/8/8/8/8/8/4K2R w K - 0 0", 15),
                Arguments.of(MOST_MOVES, 218));
    }
}
