package kancil.syzygy;

import kancil.board.Board;
import kancil.board.Draws;
import kancil.board.Move;
import kancil.board.MoveGenerator;
import kancil.board.Piece;

/**
 * Looks positions up for one thread. A probe allocates nothing once its files are mapped, and leaves the board as it
 * found it. Answers ignore the board's history: they hold for a fifty-move counter of zero.
 *
 * <p>The files know nothing of en passant. And where a capture is best, or in DTZ files a winning pawn move, they
 * store whatever compresses well. So every probe is a small search over those moves.
 */
public final class Prober {
    /** What {@link #dtz} returns when the tables have no answer. */
    public static final int UNKNOWN_DTZ = Integer.MIN_VALUE;

    /** Two plies to reach the side that a DTZ file stores, a pawn move, and then captures down to bare kings. */
    private static final int MAX_DEPTH = 3 + Tablebases.MAX_PIECES;

    private final Tablebases tablebases;
    private final TableReader reader;

    /** A stack of move lists. Each method is told from which index it is free. */
    private final int[] moves = new int[MAX_DEPTH * MoveGenerator.CAPACITY];

    public Prober(Tablebases tablebases) {
        this.tablebases = tablebases;
        reader = new TableReader(tablebases);
    }

    /** Returns the result for the side to move: unknown with too many men, castling rights or a missing table. */
    public Wdl wdl(Board board) {
        return covers(board) ? result(board, 0) : Wdl.UNKNOWN;
    }

    /**
     * Returns the plies to the next capture, pawn move or mate: positive if the side to move wins, negative if it loses
     * (-1 when mated), 0 for a draw, beyond 100 if the fifty-move rule saves the loser, or {@link #UNKNOWN_DTZ}. Most
     * files round, so the true distance may be one ply longer.
     */
    public int dtz(Board board) {
        Wdl result = wdl(board);
        int plies = distance(board, result, 0);
        return plies == UNKNOWN_DTZ ? UNKNOWN_DTZ : result.sign() * plies;
    }

    boolean covers(Board board) {
        return tablebases.covers(board);
    }

    /** Grows with every {@link #dtz} that may be a ply short. */
    long roundedReads() {
        return reader.roundedReads();
    }

    /** Returns the distance of a win or a loss in which the very next move zeroes the counter. */
    static int shortestDistance(Wdl result) {
        return result.isDrawnByFiftyMoves() ? Draws.FIFTY_MOVE_PLIES + 1 : 1;
    }

    private Wdl result(Board board, int free) {
        return hasOnlyEnPassant(board, free)
                ? bestCapture(board, Wdl.LOSS, Wdl.WIN, free)
                : search(board, Wdl.LOSS, Wdl.WIN, free);
    }

    /** An alpha-beta search over captures, in which the stored result is the score for standing pat. */
    private Wdl search(Board board, Wdl assured, Wdl enough, int free) {
        if (Draws.isDeadMaterial(board)) {
            return Wdl.DRAW;
        }
        Wdl best = bestCapture(board, assured, enough, free);
        return best.isAtLeast(enough) ? best : best.max(reader.result(board));
    }

    private Wdl bestCapture(Board board, Wdl assured, Wdl enough, int free) {
        Wdl best = assured;
        int end = MoveGenerator.noisy(board, moves, free);
        for (int index = free; index < end && !best.isAtLeast(enough); index++) {
            if (Move.isCapture(moves[index])) {
                board.make(moves[index]);
                best = best.max(
                        search(board, enough.opposite(), best.opposite(), end).opposite());
                board.unmake();
            }
        }
        return best;
    }

    // The files would call such a position stalemate or mate.
    private boolean hasOnlyEnPassant(Board board, int free) {
        long capturers = board.enPassantCapturers();
        return capturers != 0 && MoveGenerator.all(board, moves, free) - free == Long.bitCount(capturers);
    }

    /** Returns {@link #dtz} without its sign, for a position whose result is known. */
    private int distance(Board board, Wdl result, int free) {
        if (result.sign() == 0) {
            return result == Wdl.DRAW ? 0 : UNKNOWN_DTZ;
        }
        if (result.sign() > 0) {
            Wdl zeroing = bestZeroingMove(board, result, free);
            if (zeroing.isAtLeast(result)) {
                return zeroing == Wdl.UNKNOWN ? UNKNOWN_DTZ : shortestDistance(result);
            }
        } else if (hasOnlyEnPassant(board, free) || (result == Wdl.BLESSED_LOSS && board.enPassantCapturers() != 0)) {
            // Without the capture the result may be another, and the stored distance would belong to that one.
            return distanceByLookingAhead(board, result, free);
        }
        int extraPlies = reader.extraPlies(board, result);
        return switch (extraPlies) {
            case TableReader.NO_TABLE -> UNKNOWN_DTZ;
            case TableReader.OTHER_SIDE -> distanceByLookingAhead(board, result, free);
            default -> shortestDistance(result) + extraPlies;
        };
    }

    // One move that keeps the result is enough, even if others lead to tables that are missing.
    private Wdl bestZeroingMove(Board board, Wdl result, int free) {
        Wdl best = Wdl.LOSS;
        int end = MoveGenerator.all(board, moves, free);
        for (int index = free; index < end; index++) {
            if (isZeroing(board, moves[index])) {
                board.make(moves[index]);
                Wdl reached = result(board, end).opposite();
                board.unmake();
                if (reached == result) {
                    return result;
                }
                best = best.max(reached);
            }
        }
        return best;
    }

    /** The winner takes the shortest way and the loser the longest. The caller has dealt with zeroing wins. */
    private int distanceByLookingAhead(Board board, Wdl result, int free) {
        boolean winning = result.sign() > 0;
        int best = winning ? Integer.MAX_VALUE : shortestDistance(result);
        int end = MoveGenerator.all(board, moves, free);
        for (int index = free; index < end; index++) {
            if (isZeroing(board, moves[index])) {
                continue;
            }
            board.make(moves[index]);
            Wdl reply = result(board, end);
            boolean keepsResult = reply == Wdl.UNKNOWN || reply.sign() == -result.sign();
            int rest = !keepsResult || isMate(board, end) ? 0 : distance(board, reply, end);
            board.unmake();
            if (rest == UNKNOWN_DTZ) {
                return UNKNOWN_DTZ;
            }
            if (keepsResult) {
                best = winning ? Math.min(best, rest + 1) : Math.max(best, rest + 1);
            }
        }
        return best == Integer.MAX_VALUE ? UNKNOWN_DTZ : best;
    }

    private boolean isMate(Board board, int free) {
        return board.inCheck() && MoveGenerator.all(board, moves, free) == free;
    }

    private static boolean isZeroing(Board board, int move) {
        return Move.isCapture(move) || Piece.type(board.pieceAt(Move.from(move))) == Piece.PAWN;
    }
}
