package kancil.board;

import static kancil.board.Bitboards.first;
import static kancil.board.Bitboards.withoutFirst;

/**
 * Generates legal moves; in check these are the evasions. Each method writes to {@code moves} from index {@code end}
 * and returns the new end.
 */
public final class MoveGenerator {
    /**
     * Room for the moves of any setup. A piece has at most 27 targets and a square at most 16 visitors, which meet at
     * 648; under-promotions add at most 72.
     */
    public static final int CAPACITY = 720;

    /** In place of a list, this has each set of targets counted and not written out. */
    private static final int[] COUNT_ONLY = {};

    private MoveGenerator() {}

    /** Returns the number of legal moves. */
    static int count(Board board) {
        return all(board, COUNT_ONLY, 0);
    }

    public static int all(Board board, int[] moves, int end) {
        long answers = Legality.checkAnswers(board);
        end = noisyPawnMoves(board, answers, moves, end);
        end = quietPawnMoves(board, answers, moves, end);
        end = officerMoves(board, ~board.ours() & answers, moves, end);
        end = kingMoves(board, ~board.ours(), moves, end);
        return castlings(board, moves, end);
    }

    /** Generates the captures and promotions. */
    public static int noisy(Board board, int[] moves, int end) {
        long answers = Legality.checkAnswers(board);
        end = noisyPawnMoves(board, answers, moves, end);
        end = officerMoves(board, board.theirs() & answers, moves, end);
        return kingMoves(board, board.theirs(), moves, end);
    }

    /** Generates the moves that {@link #noisy} does not. */
    public static int quiet(Board board, int[] moves, int end) {
        long answers = Legality.checkAnswers(board);
        end = quietPawnMoves(board, answers, moves, end);
        end = officerMoves(board, ~board.occupied() & answers, moves, end);
        end = kingMoves(board, ~board.occupied(), moves, end);
        return castlings(board, moves, end);
    }

    private static int quietPawnMoves(Board board, long answers, int[] moves, int end) {
        int us = board.sideToMove();
        long empty = ~board.occupied();
        long steps = Bitboards.forward(us, pushablePawns(board)) & empty & ~Bitboards.relativeRank(us, 7);
        long leaps = Bitboards.forward(us, steps & Bitboards.relativeRank(us, 2)) & empty;
        end = addPawnMoves(steps & answers, Square.forward(us), Move.QUIET, moves, end);
        return addPawnMoves(leaps & answers, 2 * Square.forward(us), Move.QUIET, moves, end);
    }

    private static int noisyPawnMoves(Board board, long answers, int[] moves, int end) {
        int us = board.sideToMove();
        int forward = Square.forward(us);
        long pawns = board.pieces(us, Piece.PAWN);
        long victims = board.theirs() & answers;
        long eastward = Bitboards.east(Bitboards.forward(us, pawnsFreeToTake(board, forward + 1))) & victims;
        long westward = Bitboards.west(Bitboards.forward(us, pawnsFreeToTake(board, forward - 1))) & victims;
        long lastRank = Bitboards.relativeRank(us, 7);
        if ((pawns & Bitboards.relativeRank(us, 6)) != 0) {
            long steps = Bitboards.forward(us, pushablePawns(board)) & ~board.occupied() & answers;
            end = addPromotions(steps & lastRank, forward, Move.QUIET, moves, end);
            end = addPromotions(eastward & lastRank, forward + 1, Move.CAPTURE, moves, end);
            end = addPromotions(westward & lastRank, forward - 1, Move.CAPTURE, moves, end);
        }
        end = addPawnMoves(eastward & ~lastRank, forward + 1, Move.CAPTURE, moves, end);
        end = addPawnMoves(westward & ~lastRank, forward - 1, Move.CAPTURE, moves, end);
        return enPassant(board, moves, end);
    }

    private static long pawnsFreeToTake(Board board, int step) {
        int us = board.sideToMove();
        long pawns = board.pieces(us, Piece.PAWN);
        for (long rest = pawns & board.pinned(); rest != 0; rest = withoutFirst(rest)) {
            if (!Bitboards.contains(Attacks.line(board.kingSquare(us), first(rest)), first(rest) + step)) {
                pawns ^= Long.lowestOneBit(rest);
            }
        }
        return pawns;
    }

    private static long pushablePawns(Board board) {
        int us = board.sideToMove();
        long kingFile = Bitboards.file(Square.file(board.kingSquare(us)));
        return board.pieces(us, Piece.PAWN) & (~board.pinned() | kingFile);
    }

    private static int enPassant(Board board, int[] moves, int end) {
        for (long rest = board.enPassantCapturers(); rest != 0; rest = withoutFirst(rest)) {
            end = addOne(Move.of(first(rest), board.enPassantSquare(), Move.EN_PASSANT), moves, end);
        }
        return end;
    }

    private static int officerMoves(Board board, long targets, int[] moves, int end) {
        long free = board.ours() & ~board.pinned();
        long occupied = board.occupied();
        for (long rest = free & board.ofType(Piece.KNIGHT); rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            end = add(from, Attacks.knight(from) & targets, occupied, moves, end);
        }
        for (long rest = free & board.diagonalSliders(); rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            end = add(from, Attacks.bishop(from, occupied) & targets, occupied, moves, end);
        }
        for (long rest = free & board.orthogonalSliders(); rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            end = add(from, Attacks.rook(from, occupied) & targets, occupied, moves, end);
        }
        return board.pinned() == 0 ? end : pinnedSliderMoves(board, targets, moves, end);
    }

    private static int pinnedSliderMoves(Board board, long targets, int[] moves, int end) {
        int king = board.kingSquare(board.sideToMove());
        long occupied = board.occupied();
        long sliders = board.diagonalSliders() | board.orthogonalSliders();
        for (long rest = board.pinned() & sliders; rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            long reach = Attacks.of(board.pieceAt(from), from, occupied) & Attacks.line(king, from);
            end = add(from, reach & targets, occupied, moves, end);
        }
        return end;
    }

    private static int kingMoves(Board board, long targets, int[] moves, int end) {
        int king = board.kingSquare(board.sideToMove());
        long reach = Attacks.king(king) & targets;
        return reach == 0 ? end : add(king, reach & ~board.threatsAmong(reach), board.occupied(), moves, end);
    }

    private static int castlings(Board board, int[] moves, int end) {
        int king = board.kingSquare(board.sideToMove());
        long rooks = board.inCheck() ? 0 : board.castlingRooks() & board.ours();
        for (; rooks != 0; rooks = withoutFirst(rooks)) {
            int move = Move.of(king, first(rooks), Move.CASTLING);
            if ((Attacks.between(king, first(rooks)) & board.occupied()) == 0 && Castling.isPossible(board, move)) {
                end = addOne(move, moves, end);
            }
        }
        return end;
    }

    private static int addOne(int move, int[] moves, int end) {
        if (moves != COUNT_ONLY) {
            moves[end] = move;
        }
        return end + 1;
    }

    private static int add(int from, long targets, long occupied, int[] moves, int end) {
        if (moves == COUNT_ONLY) {
            return end + Long.bitCount(targets);
        }
        for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
            int to = first(rest);
            moves[end++] = Move.of(from, to, ((int) (occupied >>> to) & 1) * Move.CAPTURE);
        }
        return end;
    }

    private static int addPawnMoves(long targets, int step, int kind, int[] moves, int end) {
        if (moves == COUNT_ONLY) {
            return end + Long.bitCount(targets);
        }
        for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
            int to = first(rest);
            moves[end++] = Move.of(to - step, to, kind);
        }
        return end;
    }

    private static int addPromotions(long targets, int step, int kind, int[] moves, int end) {
        for (int type = Piece.QUEEN; type >= Piece.KNIGHT; type--) {
            end = addPawnMoves(targets, step, kind | Move.promotionKind(type), moves, end);
        }
        return end;
    }
}
