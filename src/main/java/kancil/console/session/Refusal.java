package kancil.console.session;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.game.Targets;
import kancil.notation.WrittenMove;
import kancil.notation.WrittenMove.Castles;
import kancil.notation.WrittenMove.Step;

/** Says why a move that is well written is against the rules. */
final class Refusal {
    private final Board board;
    private final int us;

    private Refusal(Board board) {
        this.board = board;
        us = board.sideToMove();
    }

    static String reason(Board board, String text) {
        Refusal refusal = new Refusal(board);
        WrittenMove written = WrittenMove.of(text);
        if (written instanceof Step step) {
            return refusal.ofStep(text.startsWith("B") && !step.isCoordinates() ? step.byBishop() : step);
        }
        return refusal.ofCastling(((Castles) written).kingside());
    }

    private String ofStep(Step step) {
        int target = step.target();
        boolean namesOrigin = Long.bitCount(step.origins()) == 1;
        int type = step.type() == WrittenMove.ABSENT ? Piece.PAWN : step.type();
        long area = type == Piece.PAWN ? step.pawnOrigins() : step.origins();
        long named = area & (step.isCoordinates() ? board.occupied() : board.ofType(type));
        long able = reaching(named, target);
        if ((able & board.ours()) != 0) {
            return ofUnsafeMove(Bitboards.first(able & board.ours()), target);
        }
        if (isKingsDoubleStep(named, target)) {
            return ofCastling(Square.file(target) == Square.FILE_G);
        }
        if (able != 0 || (namesOrigin && (named & board.theirs()) != 0)) {
            return "not your turn: that is a move for " + Color.name(Color.opposite(us)) + ", and " + Color.name(us)
                    + " is to play";
        }
        if (namesOrigin) {
            return named == 0
                    ? "there is no such piece on " + Square.name(Bitboards.first(area))
                    : "the " + Wording.piece(board, Bitboards.first(named)) + " cannot go to " + Square.name(target);
        }
        return "no " + Piece.typeName(type) + " of yours can go to " + Square.name(target);
    }

    private String ofUnsafeMove(int origin, int target) {
        if (Bitboards.contains(Targets.from(board, origin), target)) {
            return "only a pawn that reaches the last rank is promoted, to a queen, rook, bishop or knight";
        }
        int king = board.kingSquare(us);
        if (Bitboards.contains(board.pinned(), origin) && !Bitboards.contains(Attacks.line(king, origin), target)) {
            return "the " + Wording.piece(board, origin) + " is pinned";
        }
        return board.inCheck() ? "it leaves the king in check" : "it puts the king in check";
    }

    private String ofCastling(boolean kingside) {
        int king = board.kingSquare(us);
        long belowKing = Bitboards.of(king) - 1;
        long rook = board.castlingRooks() & board.ours() & (kingside ? ~belowKing : belowKing);
        if (rook == 0) {
            return "the right to castle on that side is gone";
        }
        if (board.inCheck()) {
            return "a king in check cannot castle";
        }
        return Castling.isBlocked(board, Bitboards.first(rook))
                ? "a piece is in the way"
                : "the king would pass through check, or end in it";
    }

    private boolean isKingsDoubleStep(long named, int target) {
        int king = board.kingSquare(us);
        return Bitboards.contains(named, king)
                && king == Square.relative(us, Square.FILE_E)
                && Math.abs(target - king) == 2;
    }

    /** Returns those of the pieces, of either side, that could go to the target if kings did not matter. */
    private long reaching(long pieces, int target) {
        long able = 0;
        for (long rest = pieces; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            if (Bitboards.contains(reach(Bitboards.first(rest)), target)) {
                able |= Long.lowestOneBit(rest);
            }
        }
        return able;
    }

    private long reach(int square) {
        int piece = board.pieceAt(square);
        int color = Piece.color(piece);
        long attacks = Attacks.of(piece, square, board.occupied()) & ~board.ofColor(color);
        if (Piece.type(piece) != Piece.PAWN) {
            return attacks;
        }
        long passed = color == us && board.enPassantSquare() != Square.NONE ? Bitboards.of(board.enPassantSquare()) : 0;
        long step = Bitboards.forward(color, Bitboards.of(square)) & ~board.occupied();
        long leap = Bitboards.forward(color, step & Bitboards.relativeRank(color, 2)) & ~board.occupied();
        return step | leap | (attacks & (board.occupied() | passed));
    }
}
