package kancil.train.policy;

import kancil.board.Board;

/** A position's quiet moves, and the centipawns that each gains over its static score. */
final class Lesson {
    final Board board;
    final int[] moves;
    final int[] gains;

    Lesson(Board board, int count) {
        this.board = board;
        moves = new int[count];
        gains = new int[count];
    }
}
