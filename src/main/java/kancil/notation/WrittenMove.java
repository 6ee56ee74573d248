package kancil.notation;

import kancil.board.Bitboards;
import kancil.board.Piece;
import kancil.board.Square;

/** The parts of a move's text, before any position has been asked. */
public sealed interface WrittenMove {
    /** A part that the text leaves out. */
    int ABSENT = -1;

    /**
     * Reads a move in any of the spellings that {@link San} accepts.
     *
     * @throws MoveException if the text is no move
     */
    static WrittenMove of(String text) {
        return new SanLexer(text).read();
    }

    record Castles(boolean kingside) implements WrittenMove {}

    /** Any other move. A leading b counts as the file, though it may mean a bishop. */
    record Step(int type, int file, int rank, boolean captures, int target, int promotion) implements WrittenMove {
        /** Returns the squares that the named file and rank allow as the origin. */
        public long origins() {
            return (file == ABSENT ? -1L : Bitboards.file(file)) & (rank == ABSENT ? -1L : Bitboards.rank(rank));
        }

        /** Like {@link #origins}, for a pawn, which leaves its file only to capture. */
        public long pawnOrigins() {
            long ahead = Bitboards.file(Square.file(target));
            return origins() & (file != ABSENT ? -1L : captures ? ~ahead : ahead);
        }

        /** Tells whether the origin is named in full and the piece is not, so that any piece may be meant. */
        public boolean isCoordinates() {
            return type == ABSENT && file != ABSENT && rank != ABSENT;
        }

        /** Returns the other reading of a leading b, or this move if it has none. */
        public Step byBishop() {
            boolean leadsWithB = type == ABSENT && file == 'b' - 'a';
            return leadsWithB ? new Step(Piece.BISHOP, ABSENT, rank, captures, target, promotion) : this;
        }
    }
}
