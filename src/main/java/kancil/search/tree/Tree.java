package kancil.search.tree;

import kancil.board.Board;
import kancil.board.Draws;
import kancil.board.Move;
import kancil.board.MoveGenerator;
import kancil.board.Piece;
import kancil.search.WinModel;
import kancil.search.order.History;

/** One thread's walk through the game tree: it makes the moves, counts them, and knows where the rules end a line. */
final class Tree {
    final NodeCounter counter = new NodeCounter();

    Board board = Board.standard();
    SearchSettings settings = SearchSettings.DEFAULT;

    /** The depth of the iteration. */
    int rootDepth;

    private final History history;
    private final int[] scratchMoves = new int[MoveGenerator.CAPACITY];
    private int drawingHalfmoves = Draws.FIFTY_MOVE_PLIES;
    private int contempt;

    Tree(History history) {
        this.history = history;
    }

    void setRoot(Board root, SearchSettings newSettings) {
        board = root;
        settings = newSettings;
        contempt = WinModel.SHIPPED.searchScore(settings.contempt(), WinModel.material(root));
        // If the game has gone past the limit unclaimed, calling every move a draw would make a blunder as good as any.
        boolean unclaimed = root.halfmoveClock() >= Draws.FIFTY_MOVE_PLIES;
        drawingHalfmoves = Draws.FIFTY_MOVE_PLIES + (unclaimed ? root.halfmoveClock() : 0);
    }

    /** Makes a move from the node at {@code ply}; this is what counts as a node. */
    void make(int ply, int move) {
        history.follow(ply + 1, board.pieceAt(Move.from(move)), move);
        board.make(move);
        counter.count();
    }

    void makeNull(int ply) {
        history.follow(ply + 1, Piece.NONE, Move.NONE);
        board.pass();
    }

    void unmake() {
        board.unmake();
    }

    /** Once this is true, every score returned is meaningless and must not be kept. */
    boolean isStopped() {
        return counter.isStopped();
    }

    /** Tells whether a node below the root is drawn by rule. Mate outranks the fifty-move rule. */
    boolean isDrawn(int ply) {
        if (board.halfmoveClock() >= drawingHalfmoves) {
            return !board.inCheck() || legalMoveCount() > 0;
        }
        return Draws.repeats(board, ply) || Draws.isDeadMaterial(board);
    }

    /** Returns what a draw is worth to the side that moves at a ply. */
    int drawValue(int ply) {
        return ply % 2 == 0 ? -contempt : contempt;
    }

    /** Returns the plies that may still be played without a capture or a pawn move. */
    int pliesBeforeDraw() {
        return drawingHalfmoves - board.halfmoveClock();
    }

    int legalMoveCount() {
        return MoveGenerator.all(board, scratchMoves, 0);
    }
}
