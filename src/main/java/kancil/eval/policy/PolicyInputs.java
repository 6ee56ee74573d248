package kancil.eval.policy;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.MoveGenerator;
import kancil.board.Piece;
import kancil.board.Square;

/**
 * Lists the rows of weights that describe a position's quiet moves. A move's neurons are the sum of the position's rows,
 * its origin's and its target's. Each entry is where a row starts.
 */
public final class PolicyInputs {
    public static final int WIDTH = 32;

    /** The entries of an origin and of a move. The last is an origin's row for what it leaves en prise, and a move's origin. */
    public static final int ENTRIES = 5;

    public static final int POST_ROWS = 4;

    /** Nothing, or a piece type other than the king. */
    private static final int PRIZES = Piece.TYPE_COUNT;

    private static final int FOOTING = Post.PLACEMENTS;
    private static final int VICTIM = FOOTING + Post.FOOTINGS;
    private static final int DUTY = VICTIM + Post.VICTIMS;
    private static final int POST = DUTY + Post.DUTIES;

    private static final int TARGET = 0;
    private static final int ORIGIN = TARGET + POST;
    private static final int PIECES = ORIGIN + POST;
    private static final int AT_STAKE = PIECES + Piece.COUNT * Square.COUNT;
    private static final int ABANDONED = AT_STAKE + PRIZES * PRIZES;
    private static final int PHASE = ABANDONED + PRIZES;
    private static final int PHASES = Square.COUNT / 2 + 1;

    /** A move's output weights lie so far after the first row of its target. */
    public static final int OUTPUT = (PHASE + PHASES) * WIDTH;

    public static final int WEIGHTS = OUTPUT + Post.PLACEMENTS * WIDTH;

    public final int[] position = new int[Square.COUNT + 2];
    public final int[] origins = new int[MoveGenerator.CAPACITY * ENTRIES];
    public final int[] moves = new int[MoveGenerator.CAPACITY * ENTRIES];
    public int positionRows;
    public int originCount;
    public int moveCount;

    private final Post post = new Post();
    private long exposed;

    /** Describes the quiet moves from {@code start} up to {@code end}, of a side that is not in check. */
    public void describe(Board board, int[] quietMoves, int start, int end) {
        post.survey(board);
        describePosition(board);
        originCount = 0;
        moveCount = end - start;
        int from = Square.NONE;
        for (int index = start; index < end; index++) {
            if (Move.from(quietMoves[index]) != from) {
                from = Move.from(quietMoves[index]);
                describeOrigin(board, from);
            }
            int to = Move.to(quietMoves[index]);
            int entry = (index - start) * ENTRIES;
            long attacks = Attacks.of(board.pieceAt(from), to, board.occupied() ^ Bitboards.of(from));
            describePost(moves, entry, TARGET, to, attacks);
            moves[entry + POST_ROWS] = (originCount - 1) * WIDTH;
        }
    }

    private void describePosition(Board board) {
        int count = 0;
        for (long rest = board.occupied(); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int square = Bitboards.first(rest);
            int piece = board.pieceAt(square) ^ board.sideToMove();
            position[count++] = (PIECES + piece * Square.COUNT + (square ^ post.view)) * WIDTH;
        }
        exposed = post.theirs.enPrise(board, board.ours(), post.ours);
        long winnable = post.ours.enPrise(board, board.theirs(), post.theirs);
        position[count] = (PHASE + count / 2) * WIDTH;
        position[count + 1] = (AT_STAKE + PRIZES * prize(board, exposed) + prize(board, winnable)) * WIDTH;
        positionRows = count + 2;
    }

    private void describeOrigin(Board board, int from) {
        int entry = originCount++ * ENTRIES;
        long attacks = Attacks.of(board.pieceAt(from), from, board.occupied());
        post.lift(board, from, attacks);
        describePost(origins, entry, ORIGIN, from, attacks);
        origins[entry + POST_ROWS] = (ABANDONED + prize(board, exposed & ~Bitboards.of(from))) * WIDTH;
    }

    private void describePost(int[] list, int entry, int firstRow, int square, long attacks) {
        list[entry] = (firstRow + post.placement(square)) * WIDTH;
        list[entry + 1] = (firstRow + FOOTING + post.footing(square, attacks)) * WIDTH;
        list[entry + 2] = (firstRow + VICTIM + post.victims(attacks)) * WIDTH;
        list[entry + 3] = (firstRow + DUTY + post.duties(attacks)) * WIDTH;
    }

    /** Numbers the most valuable of some pieces. */
    private static int prize(Board board, long pieces) {
        int best = 0;
        for (long rest = pieces; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            best = Math.max(best, 1 + Piece.type(board.pieceAt(Bitboards.first(rest))));
        }
        return best;
    }
}
