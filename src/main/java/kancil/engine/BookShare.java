package kancil.engine;

import java.util.List;
import kancil.book.BookMove;

/** A move of the book, with its share of the weight of all the book's moves in that position. */
public record BookShare(int move, int percent) {
    static List<BookShare> of(List<BookMove> moves) {
        return moves.stream()
                .map(entry -> new BookShare(entry.move(), (int) Math.round(entry.percentOf(moves))))
                .toList();
    }
}
