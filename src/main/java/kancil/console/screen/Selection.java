package kancil.console.screen;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.game.Targets;

/** A move in the making: first the piece, then its target and, for a promotion, the new piece. */
final class Selection {
    private static final List<Integer> USUAL_PROMOTIONS = List.of(Piece.QUEEN, Piece.KNIGHT, Piece.ROOK, Piece.BISHOP);

    private final Map<Integer, Integer> promotions = new HashMap<>();
    private int origin = Square.NONE;

    int origin() {
        return origin;
    }

    /** Returns the promotions that are on offer, each by the square on which its piece is shown. */
    Map<Integer, Integer> promotions() {
        return promotions;
    }

    void select(int square) {
        origin = square;
        promotions.clear();
    }

    /** Takes a click on a square, or off the board, and returns the move if that completes one. */
    OptionalInt click(Board board, int square) {
        if (!promotions.isEmpty()) {
            Integer chosen = promotions.get(square);
            select(Square.NONE);
            return chosen == null ? OptionalInt.empty() : OptionalInt.of(chosen);
        }
        List<Integer> moves = Targets.movesFrom(board, origin).stream()
                .filter(move -> Castling.standardTarget(move) == square || Move.to(move) == square)
                .toList();
        if (moves.size() > 1) {
            offer(moves, board.sideToMove());
            return OptionalInt.empty();
        }
        boolean picksUp = moves.isEmpty()
                && square != Square.NONE
                && square != origin
                && Bitboards.contains(board.ours(), square);
        select(picksUp ? square : Square.NONE);
        return moves.stream().mapToInt(Integer::intValue).findFirst();
    }

    /** Takes a typed letter as the answer to the question of which piece. */
    OptionalInt promoteTo(String letter) {
        return promotions.values().stream()
                .mapToInt(Integer::intValue)
                .filter(move -> letter.equalsIgnoreCase(
                        String.valueOf(Piece.letter(Piece.of(Color.WHITE, Move.promotionType(move))))))
                .findFirst();
    }

    private void offer(List<Integer> moves, int color) {
        for (int move : moves) {
            int place = USUAL_PROMOTIONS.indexOf(Move.promotionType(move));
            promotions.put(Move.to(move) - place * Square.forward(color), move);
        }
    }
}
