package kancil.board;

/** Judges a single move without generating the others, as a move from a hash table needs. */
final class Legality {
    private Legality() {}

    static boolean isLegal(Board board, int move) {
        int from = Move.from(move);
        int to = Move.to(move);
        if (!Bitboards.contains(board.ours(), from)) {
            return false;
        }
        int piece = board.pieceAt(from);
        if (Move.isCastling(move)) {
            return Piece.type(piece) == Piece.KING
                    && Bitboards.contains(board.castlingRooks() & board.ours(), to)
                    && !board.inCheck()
                    && Castling.isPossible(board, move);
        }
        if (Move.isEnPassant(move)) {
            return to == board.enPassantSquare() && Bitboards.contains(board.enPassantCapturers(), from);
        }
        long fitting = Move.isCapture(move) ? board.theirs() : ~board.occupied();
        long reach = Piece.type(piece) == Piece.PAWN ? pawnReach(board, move) : pieceReach(board, move, piece);
        return Bitboards.contains(fitting & reach & safeTargets(board, from, piece), to);
    }

    /** Returns the squares on which a piece other than the king leaves no check unanswered. */
    static long checkAnswers(Board board) {
        long checkers = board.checkers();
        if (checkers == 0) {
            return -1L;
        }
        if (Bitboards.hasSeveral(checkers)) {
            return 0;
        }
        return checkers | Attacks.between(board.kingSquare(board.sideToMove()), Bitboards.first(checkers));
    }

    /** Tries each capture out, since it takes two pawns off one rank and no pin shows that. */
    static long enPassantCapturers(Board board, long candidates, int target) {
        int king = board.kingSquare(board.sideToMove());
        long victim = Bitboards.of(target ^ 8);
        long capturers = 0;
        for (long rest = candidates; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            long pawn = Long.lowestOneBit(rest);
            long occupied = board.occupied() ^ pawn ^ victim ^ Bitboards.of(target);
            if ((board.attackersOf(king, occupied) & board.theirs() & ~victim) == 0) {
                capturers |= pawn;
            }
        }
        return capturers;
    }

    private static long pawnReach(Board board, int move) {
        int us = board.sideToMove();
        boolean promotes = Square.relativeRank(us, Move.to(move)) == 7;
        if (promotes ? !Move.isPromotion(move) : !isPlain(move)) {
            return 0;
        }
        if (Move.isCapture(move)) {
            return Attacks.pawn(us, Move.from(move));
        }
        long step = Bitboards.forward(us, Bitboards.of(Move.from(move))) & ~board.occupied();
        return step | Bitboards.forward(us, step & Bitboards.relativeRank(us, 2));
    }

    private static long pieceReach(Board board, int move, int piece) {
        return isPlain(move) ? Attacks.of(piece, Move.from(move), board.occupied()) : 0;
    }

    private static boolean isPlain(int move) {
        return (Move.kind(move) & ~Move.CAPTURE) == Move.QUIET;
    }

    private static long safeTargets(Board board, int from, int piece) {
        if (Piece.type(piece) == Piece.KING) {
            return ~board.threats();
        }
        long answers = checkAnswers(board);
        return Bitboards.contains(board.pinned(), from)
                ? answers & Attacks.line(board.kingSquare(board.sideToMove()), from)
                : answers;
    }
}
