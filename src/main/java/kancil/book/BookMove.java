package kancil.book;

import java.util.List;

/** A legal move that a book offers, and how strongly: the weight is at least 1. */
public record BookMove(int move, int weight) {
    /** Returns this move's share of the weight of all the moves in its position. */
    public double percentOf(List<BookMove> all) {
        return 100.0 * weight / all.stream().mapToLong(BookMove::weight).sum();
    }
}
