package kancil.engine;

import kancil.book.BookChoice;

/**
 * The switches of the terminal game, which are no options because no tournament should touch them.
 *
 * @param varies whether near-equal moves are chosen by chance
 */
public record Style(boolean usesTable, boolean usesNullMove, boolean varies, BookChoice bookChoice) {
    public static final Style DEFAULT = new Style(true, true, false, BookChoice.WEIGHTED);

    public Style withTable(boolean on) {
        return new Style(on, usesNullMove, varies, bookChoice);
    }

    public Style withNullMove(boolean on) {
        return new Style(usesTable, on, varies, bookChoice);
    }

    public Style withVariety(boolean on) {
        return new Style(usesTable, usesNullMove, on, bookChoice);
    }

    public Style withBookChoice(BookChoice choice) {
        return new Style(usesTable, usesNullMove, varies, choice);
    }
}
