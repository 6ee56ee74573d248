package kancil.game;

import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Outcome;
import kancil.board.Piece;

/**
 * How a game ended.
 *
 * @param score as PGN writes it: {@code 1-0}, {@code 0-1}, {@link #DRAWN} or {@link #UNFINISHED}
 */
public record GameResult(String score, String reason) {
    public static final String UNFINISHED = "*";
    public static final String DRAWN = "1/2-1/2";

    public static GameResult of(Outcome outcome) {
        return new GameResult(outcome.result(), outcome.description());
    }

    public static GameResult winFor(int color, String reason) {
        return new GameResult(color == Color.WHITE ? "1-0" : "0-1", reason);
    }

    /** A side whose time is up loses only if the other has the men to mate it, however it plays. */
    public static GameResult flagFall(Board board, int loser) {
        String reason = Color.name(loser) + "'s flag fell";
        int other = Color.opposite(loser);
        return canMate(board, other) ? winFor(other, reason) : new GameResult(DRAWN, reason);
    }

    public boolean isWinFor(int color) {
        return score.equals(winFor(color, reason).score);
    }

    public boolean isDraw() {
        return score.equals(DRAWN);
    }

    /** Returns the form that XBoard and GNU Chess print: <code>1-0 {White mates}</code>. */
    @Override
    public String toString() {
        return score + " {" + reason + "}";
    }

    // A lone minor piece mates only a king whose own man blocks its last square, and does not take the piece.
    private static boolean canMate(Board board, int color) {
        long men = board.ofColor(color) & ~board.ofType(Piece.KING);
        long knights = board.ofType(Piece.KNIGHT);
        long bishops = board.ofType(Piece.BISHOP);
        if ((men & ~knights & ~bishops) != 0) {
            return true;
        }
        if ((men & knights) != 0) {
            long blockers =
                    board.ofColor(Color.opposite(color)) & ~board.ofType(Piece.KING) & ~board.ofType(Piece.QUEEN);
            return Bitboards.hasSeveral(men) || blockers != 0;
        }
        boolean bothColors = (bishops & Bitboards.LIGHT_SQUARES) != 0 && (bishops & ~Bitboards.LIGHT_SQUARES) != 0;
        return men != 0 && (bothColors || (knights | board.ofType(Piece.PAWN)) != 0);
    }
}
