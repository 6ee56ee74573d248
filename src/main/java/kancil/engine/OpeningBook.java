package kancil.engine;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import kancil.board.Board;
import kancil.book.Book;
import kancil.book.BookChoice;
import kancil.book.BookMove;
import kancil.io.FileTrouble;
import kancil.io.UserPath;
import org.jspecify.annotations.Nullable;

/** The book that {@code BookFile} names. One that cannot be read gets one notice and is empty from then on. */
final class OpeningBook {
    private final Consumer<String> notices;

    private @Nullable Book book;
    private boolean broken;

    private OpeningBook(Consumer<String> notices) {
        this.notices = notices;
    }

    /** Opens a book; the empty name stands for the built-in one, which is read when first needed. */
    static OpeningBook named(String name, Consumer<String> notices) {
        OpeningBook opened = new OpeningBook(notices);
        try {
            opened.book = name.isEmpty() ? null : Book.open(UserPath.of(name));
        } catch (IOException trouble) {
            opened.giveUp(FileTrouble.describe(trouble));
        } catch (IllegalArgumentException unusable) {
            opened.giveUp(String.valueOf(unusable.getMessage()));
        }
        return opened;
    }

    synchronized List<BookMove> moves(Board board) {
        try {
            return broken ? List.of() : book().moves(board);
        } catch (IOException trouble) {
            giveUp(FileTrouble.describe(trouble));
            return List.of();
        }
    }

    synchronized OptionalInt choose(Board board, BookChoice choice, RandomGenerator random) {
        try {
            return broken ? OptionalInt.empty() : book().choose(board, choice, random);
        } catch (IOException trouble) {
            giveUp(FileTrouble.describe(trouble));
            return OptionalInt.empty();
        }
    }

    private Book book() {
        if (book == null) {
            book = Book.builtIn();
        }
        return book;
    }

    private void giveUp(String cause) {
        broken = true;
        notices.accept(cause + "; playing without a book");
    }
}
