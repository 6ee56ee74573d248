package kancil.search;

import java.util.Arrays;
import kancil.board.Board;
import kancil.board.Draws;
import kancil.board.Move;
import kancil.board.MoveGenerator;
import kancil.eval.Evaluator;

/** One thread's place in the game tree, with everything that the steps of its search share. */
final class Tree {
    /** Frames above the root, so that looking back needs no test. */
    private static final int ANCESTORS = 4;

    /** At this fifty-move count an advantage would be worth nothing; at the real limit it keeps half. */
    private static final int FADING_PLIES = 2 * Draws.FIFTY_MOVE_PLIES;

    /** Near the fifty-move limit, a score from another path may be a win that this path has no time for. */
    private static final int FIRST_DOUBTFUL_HALFMOVE = 90;

    final Histories histories = new Histories();
    final Corrections corrections = new Corrections();
    final Variations variations = new Variations();
    final NodeCounter counter = new NodeCounter();
    final Endings endings = new Endings();

    Board board = Board.standard();
    SearchSettings settings = SearchSettings.DEFAULT;
    int rootDepth;
    int selectiveDepth;

    /** Written only so that the JIT keeps the read that fetches the next bucket. */
    long touched;

    private final TranspositionTable table;
    private final Evaluator evaluator;
    private final Frame[] frames = new Frame[ANCESTORS + Scores.MAX_PLY + 2];
    private final Frame[] trialFrames = new Frame[Scores.MAX_PLY];
    private final int[] scratchMoves = new int[MoveGenerator.CAPACITY];
    private int drawingHalfmoves = Draws.FIFTY_MOVE_PLIES;

    Tree(TranspositionTable table, Evaluator evaluator) {
        this.table = table;
        this.evaluator = evaluator;
        Arrays.setAll(frames, index -> new Frame(index - ANCESTORS, new MovePicker(this, index - ANCESTORS)));
        // A trial runs before its node's own move loop begins, so the two can share a picker.
        Arrays.setAll(trialFrames, ply -> new Frame(ply, frame(ply).picker));
    }

    Frame frame(int ply) {
        return frames[ply + ANCESTORS];
    }

    /** Returns a second frame for searching a node again without losing what is known of it. */
    Frame trialFrame(int ply) {
        return trialFrames[ply];
    }

    /** Moves to a new root, on a board that this thread may keep. */
    void plant(Board root, SearchSettings newSettings) {
        board = root;
        settings = newSettings;
        for (Frame frame : frames) {
            frame.killer = Move.NONE;
            frame.cutoffs = 0;
        }
        // If the game has gone past the limit unclaimed, calling every move a draw would make a blunder as good as any.
        boolean unclaimed = root.halfmoveClock() >= Draws.FIFTY_MOVE_PLIES;
        drawingHalfmoves = Draws.FIFTY_MOVE_PLIES + (unclaimed ? root.halfmoveClock() : 0);
    }

    /** Makes a move from the node at {@code ply}; this is what counts as a node. */
    void make(int ply, int move) {
        touched = table.touch(board.likelyKeyAfter(move));
        frame(ply + 1).continuation = Histories.continuationOf(board.pieceAt(Move.from(move)), move);
        board.make(move);
        counter.count();
    }

    void pass(int ply) {
        frame(ply + 1).continuation = Histories.NO_CONTINUATION;
        board.pass();
    }

    /** Once this is true, every score returned is meaningless and must not be kept. */
    boolean isStopped() {
        return counter.isStopped();
    }

    /** Notes that the principal variation has reached a ply. */
    void enterPv(int ply) {
        variations.clear(ply);
        selectiveDepth = Math.max(selectiveDepth, ply);
    }

    /** Tells whether a node below the root is drawn by rule. Mate outranks the fifty-move rule. */
    boolean isDrawn(int ply) {
        if (board.halfmoveClock() >= drawingHalfmoves) {
            return !board.inCheck() || legalMoveCount() > 0;
        }
        return Draws.repeats(board, ply) || Draws.isDeadMaterial(board);
    }

    int legalMoveCount() {
        return MoveGenerator.all(board, scratchMoves, 0);
    }

    long probe() {
        long entry = settings.usesTable() ? table.probe(board.key()) : Entry.MISSING;
        return board.halfmoveClock() < FIRST_DOUBTFUL_HALFMOVE ? entry : Entry.withoutBound(entry);
    }

    void store(long entry) {
        table.store(board.key(), entry);
    }

    /** Returns the entry's move if it is legal here. */
    int legalMoveOf(long entry) {
        int move = Entry.move(entry);
        return move != Move.NONE && board.isLegal(move) ? move : Move.NONE;
    }

    /** Returns the evaluator's score, from the entry if it has one. */
    int rawEvaluation(long entry) {
        int remembered = Entry.evaluation(entry);
        return remembered == Scores.NONE ? evaluator.evaluate(board) : remembered;
    }

    /** Adds to an evaluation what depends on the path: the fifty-move count and the learnt corrections. */
    int corrected(int rawEvaluation, int correction) {
        int fading = FADING_PLIES - Math.min(Draws.FIFTY_MOVE_PLIES, board.halfmoveClock());
        int score = rawEvaluation * fading / FADING_PLIES + correction;
        return Math.max(-Evaluator.LIMIT, Math.min(Evaluator.LIMIT, score));
    }

    void forget() {
        histories.clear();
        corrections.clear();
    }
}
