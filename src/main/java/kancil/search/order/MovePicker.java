package kancil.search.order;

import java.util.List;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.MoveGenerator;
import kancil.board.Piece;
import kancil.board.StaticExchange;
import kancil.eval.policy.Policy;
import kancil.search.tuning.Tunable;

/** Hands out a node's moves, likeliest first, and generates each kind only when those before it have not cut off. */
public final class MovePicker {
    private static final Tunable VICTIM_WEIGHT = Tunable.of("VictimWeight", 14, 4, 30);
    private static final Tunable EXCHANGE_LENIENCE = Tunable.of("ExchangeLenience", 169, 16, 256);
    private static final Tunable KILLER_BONUS = Tunable.of("KillerBonus", 10_224, 0, 30_000);
    private static final Tunable POLICY_ORDER = Tunable.of("PolicyOrder", 4827, 0, 10_000);
    private static final Tunable POLICY_HISTORY = Tunable.of("PolicyHistory", 1267, 0, 1750);

    // A promise is counted from the usual rating. PolicyHistory's range keeps it within 16 bits.
    private static final int USUAL_RATING = -5 * Policy.UNIT / 2;
    private static final int LEAST_PROMISE = -4 * Policy.UNIT;

    // Ints rather than an enum, because storing a reference costs a collector barrier.
    private static final int TT_MOVE = 0;
    private static final int GENERATE_NOISY = 1;
    private static final int GOOD_NOISY = 2;
    private static final int QUIET = 3;
    private static final int BAD_NOISY = 4;

    /** A rank is a score above the move's index, so that finding the best is a plain maximum without branches. */
    private static final int INDEX_BITS = 10;

    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

    private final History history;
    private final Policy policy;
    private final int ply;

    /** A move is in the low half, and its {@link #promise} in the high one. */
    private final int[] moves = new int[MoveGenerator.CAPACITY];

    private final int[] ranks = new int[MoveGenerator.CAPACITY];
    private final QuietHints hints = new QuietHints();

    private int stage;
    private int ttMove;
    private int killer;
    private boolean wantsQuiet;
    private boolean defersBadNoisy;
    private boolean consultsPolicy;
    private int promise;
    private int next;
    private int end;

    /** Noisy moves that lose material wait at the front of the list, in the place of moves already handed out. */
    private int badEnd;

    public MovePicker(History history, Policy policy, int ply) {
        this.policy = policy;
        this.history = history;
        this.ply = ply;
    }

    public static List<Tunable> tunables() {
        return Tunable.declaredIn(MovePicker.class, QuietHints.class);
    }

    /** Starts on all moves. The table move is legal, or {@link Move#NONE}. */
    public void startAll(int legalTtMove, int killerMove) {
        start(legalTtMove, true);
        killer = killerMove;
    }

    /** Starts on the captures and promotions alone, whether they win or lose material. */
    public void startNoisy(int legalTtMove) {
        start(Move.isNoisy(legalTtMove) ? legalTtMove : Move.NONE, false);
    }

    /** Has the policy help to rank the quiet moves, after {@link #startAll} in a position without check. */
    public void consultPolicy() {
        consultsPolicy = true;
    }

    /** Returns the policy's opinion of the last move handed out, on the scale of a history, or 0 if it gave none. */
    public int promise() {
        return stage == QUIET ? promise : 0;
    }

    public void skipQuiet() {
        wantsQuiet = false;
    }

    /** Tells whether the last move handed out is a noisy one that was found to lose little or nothing. */
    public boolean gaveGoodNoisy() {
        return stage == GOOD_NOISY;
    }

    public boolean hasOnlyBadNoisyLeft() {
        return stage == BAD_NOISY;
    }

    /** Returns the next move, or {@link Move#NONE}. The board is the same at every call. */
    public int next(Board board) {
        if (stage == TT_MOVE) {
            stage = GENERATE_NOISY;
            return ttMove;
        }
        if (stage == GENERATE_NOISY) {
            generateNoisy(board);
        }
        if (stage == GOOD_NOISY) {
            int move = nextGoodNoisy(board);
            if (move != Move.NONE) {
                return move;
            }
            generateQuiet(board);
        }
        if (stage == QUIET) {
            int move = wantsQuiet ? nextBest() : Move.NONE;
            if (move != Move.NONE) {
                return move;
            }
            stage = BAD_NOISY;
            next = 0;
        }
        return next < badEnd ? moves[next++] : Move.NONE;
    }

    private void start(int firstMove, boolean all) {
        stage = firstMove == Move.NONE ? GENERATE_NOISY : TT_MOVE;
        ttMove = firstMove;
        wantsQuiet = all;
        defersBadNoisy = all;
        consultsPolicy = false;
    }

    private void generateNoisy(Board board) {
        stage = GOOD_NOISY;
        next = 0;
        badEnd = 0;
        end = MoveGenerator.noisy(board, moves, 0);
        for (int index = 0; index < end; index++) {
            ranks[index] = (noisyScore(board, moves[index]) << INDEX_BITS) | index;
        }
    }

    private int noisyScore(Board board, int move) {
        return VICTIM_WEIGHT.get() * StaticExchange.gain(board, move) + history.noisy(board, move);
    }

    private int nextGoodNoisy(Board board) {
        int move = nextBest();
        while (move != Move.NONE && defersBadNoisy && !isGood(board, move)) {
            moves[badEnd++] = move;
            move = nextBest();
        }
        return move;
    }

    // A capture that has often cut off, or that takes a large piece, may lose a little and still go early.
    private boolean isGood(Board board, int move) {
        int allowance = noisyScore(board, move) / EXCHANGE_LENIENCE.get();
        return !Move.isUnderPromotion(move) && StaticExchange.atLeast(board, move, -allowance - 1);
    }

    private void generateQuiet(Board board) {
        stage = QUIET;
        if (wantsQuiet) {
            // Asked for first, so that the generator finds them known.
            long threats = board.threats();
            end = MoveGenerator.quiet(board, moves, next);
            hints.survey(board);
            rankQuiet(board, threats);
            if (consultsPolicy) {
                addRatings(board);
            }
        }
    }

    private void rankQuiet(Board board, long threats) {
        int us = board.sideToMove();
        int lastMove = history.row(ply);
        int ownLastMove = history.row(ply - 1);
        int ownEarlierMove = history.row(ply - 3);
        for (int index = next; index < end; index++) {
            int move = moves[index];
            int piece = board.pieceAt(Move.from(move));
            int pieceSquare = History.pieceSquare(piece, move);
            int butterfly = history.butterfly(History.butterflyIndex(us, threats, move));
            int score = butterfly
                    + (butterfly >> 2)
                    + history.continuation(lastMove, pieceSquare)
                    + history.continuation(ownLastMove, pieceSquare)
                    + (history.continuation(ownEarlierMove, pieceSquare) >> 1)
                    + hints.bonus(Piece.type(piece), move)
                    + (move == killer ? KILLER_BONUS.get() : 0);
            ranks[index] = (score << INDEX_BITS) | index;
        }
    }

    private void addRatings(Board board) {
        policy.rate(board, moves, next, end);
        for (int index = next; index < end; index++) {
            int rating = policy.rating(index - next);
            ranks[index] += (rating * POLICY_ORDER.get() / Policy.UNIT) << INDEX_BITS;
            int promise = Math.max(LEAST_PROMISE, rating - USUAL_RATING) * POLICY_HISTORY.get() / Policy.UNIT;
            moves[index] |= promise << Short.SIZE;
        }
    }

    // Selection rather than a sort: most nodes use only their first few moves.
    private int nextBest() {
        while (next < end) {
            int best = ranks[next];
            for (int index = next + 1; index < end; index++) {
                best = Math.max(best, ranks[index]);
            }
            int bestIndex = best & INDEX_MASK;
            int move = (char) moves[bestIndex];
            promise = moves[bestIndex] >> Short.SIZE;
            moves[bestIndex] = moves[next];
            ranks[bestIndex] = (ranks[next] & ~INDEX_MASK) | bestIndex;
            next++;
            if (move != ttMove) {
                return move;
            }
        }
        return Move.NONE;
    }
}
