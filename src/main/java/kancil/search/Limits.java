package kancil.search;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import kancil.board.Board;

/**
 * When a search ends: at the first limit that it reaches. Start from {@link #NONE} and add limits.
 *
 * @param mateMoves ends the search once it has a mate in at most this many moves; 0 for no such limit
 * @param searchMoves the root moves to choose from; all of them if none of these is legal
 */
public record Limits(
        int depth,
        long nodes,
        long moveMillis,
        int mateMoves,
        Optional<Clock> clock,
        Set<Integer> searchMoves,
        Mode mode) {
    public static final int MAX_DEPTH = 199;
    public static final long UNLIMITED = Long.MAX_VALUE;
    public static final Limits NONE =
            new Limits(MAX_DEPTH, UNLIMITED, UNLIMITED, 0, Optional.empty(), Set.of(), Mode.NORMAL);

    /** When the result may be given. */
    public enum Mode {
        /** As soon as a limit is reached. */
        NORMAL,
        /** Only after a stop. */
        INFINITE,
        /** Only after a stop or a ponder hit; time counts from the hit. */
        PONDER
    }

    public Limits {
        depth = Math.max(1, Math.min(MAX_DEPTH, depth));
        searchMoves = Set.copyOf(searchMoves);
    }

    /** Returns the legal moves that these limits allow; all of them, if they name no legal one. */
    public int[] rootMoves(Board position) {
        int[] legal = position.legalMoves();
        int[] chosen = Arrays.stream(legal).filter(searchMoves::contains).toArray();
        return chosen.length > 0 ? chosen : legal;
    }

    public Limits withDepth(int plies) {
        return new Limits(plies, nodes, moveMillis, mateMoves, clock, searchMoves, mode);
    }

    public Limits withNodes(long count) {
        return new Limits(depth, count, moveMillis, mateMoves, clock, searchMoves, mode);
    }

    public Limits withMoveMillis(long millis) {
        return new Limits(depth, nodes, millis, mateMoves, clock, searchMoves, mode);
    }

    public Limits withMateMoves(int moves) {
        return new Limits(depth, nodes, moveMillis, moves, clock, searchMoves, mode);
    }

    public Limits withClock(Clock ours) {
        return new Limits(depth, nodes, moveMillis, mateMoves, Optional.of(ours), searchMoves, mode);
    }

    public Limits withSearchMoves(Set<Integer> moves) {
        return new Limits(depth, nodes, moveMillis, mateMoves, clock, moves, mode);
    }

    public Limits withMode(Mode newMode) {
        return new Limits(depth, nodes, moveMillis, mateMoves, clock, searchMoves, newMode);
    }

    /** Tells whether the search is sure to end by itself. A mate may not be there. */
    public boolean isFinite() {
        return mode == Mode.NORMAL
                && (depth < MAX_DEPTH || nodes < UNLIMITED || moveMillis < UNLIMITED || clock.isPresent());
    }
}
