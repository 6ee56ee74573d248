package kancil.notation.pgn;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import kancil.board.Board;
import kancil.board.Move;
import kancil.notation.NotationException;
import kancil.notation.PieceLetters;
import kancil.notation.San;

/** Grows a game's tree of moves from its move text, keeping a board at the place that the text has reached. */
final class TreeBuilder {
    static final int MAX_MOVES = 100_000;
    static final int MAX_NESTING = 200;

    /** A line whose last move may still gain annotations. */
    private static final class OpenLine {
        final List<PgnText> openingComments = new ArrayList<>();
        final List<PgnMove> finishedMoves = new ArrayList<>();
        boolean started;
        int lastMove = Move.NONE;
        final List<Integer> nags = new ArrayList<>();
        final List<PgnText> comments = new ArrayList<>();
        final List<PgnLine> variations = new ArrayList<>();

        void add(int move) {
            finishLastMove();
            started = true;
            lastMove = move;
        }

        PgnLine finish() {
            finishLastMove();
            return new PgnLine(openingComments, finishedMoves);
        }

        // A glyph written before a line's first move stays, and so goes to that move.
        private void finishLastMove() {
            if (started && nags.isEmpty() && comments.isEmpty() && variations.isEmpty()) {
                finishedMoves.add(PgnMove.of(lastMove));
            } else if (started) {
                finishedMoves.add(new PgnMove(lastMove, nags, comments, variations));
                nags.clear();
                comments.clear();
                variations.clear();
            }
        }
    }

    private final Board board;
    private final PieceLetters language;
    private final Deque<OpenLine> outerLines = new ArrayDeque<>();
    private OpenLine line = new OpenLine();
    private int moveCount;

    TreeBuilder(Board board, PieceLetters language) {
        this.board = board;
        this.language = language;
    }

    /** Returns the board itself, which callers must leave as they find it. */
    Board board() {
        return board;
    }

    void move(String text) {
        if (moveCount == MAX_MOVES) {
            throw new NotationException("a game has at most " + MAX_MOVES + " moves, variations included");
        }
        int move = San.parseRecorded(board, text, language);
        board.makeOrPass(move);
        line.add(move);
        moveCount++;
    }

    void nag(int nag) {
        if (!line.nags.contains(nag)) {
            line.nags.add(nag);
        }
    }

    void comment(PgnText comment) {
        (line.started ? line.comments : line.openingComments).add(comment.at(line.variations.size()));
    }

    void openVariation() {
        if (!line.started) {
            throw new NotationException("a variation comes before any move that it could replace");
        }
        if (outerLines.size() == MAX_NESTING) {
            throw new NotationException("variations nest at most " + MAX_NESTING + " deep");
        }
        board.unmake();
        outerLines.push(line);
        line = new OpenLine();
    }

    void closeVariation() {
        if (outerLines.isEmpty()) {
            throw new NotationException("a ) closes no variation");
        }
        PgnLine variation = line.finish();
        variation.moves().forEach(move -> board.unmake());
        line = outerLines.pop();
        board.makeOrPass(line.lastMove);
        if (variation.moves().isEmpty()) {
            variation.comments().forEach(this::comment);
        } else {
            line.variations.add(variation);
        }
    }

    int moveCount() {
        return moveCount;
    }

    PgnLine finish() {
        if (!outerLines.isEmpty()) {
            throw new NotationException("a variation is never closed");
        }
        return line.finish();
    }
}
