package kancil.console.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kancil.book.BookChoice;
import kancil.console.session.Session;
import kancil.engine.BookShare;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.io.InputFile;
import kancil.notation.San;

/** The commands for the opening book. */
final class BookCommands {
    private final Session session;
    private final Engine engine;

    BookCommands(Session session) {
        this.session = session;
        engine = session.engine();
    }

    List<Command> all() {
        return List.of(
                Command.of("book add", "FILE", "Merge PGN games into your own book, and use it", this::add),
                choice("on", BookChoice.WEIGHTED, "Play book moves as often as their weights say"),
                choice("prefer", BookChoice.PREFER, "Play only the better book moves"),
                choice("best", BookChoice.BEST, "Play the best book move"),
                choice("worst", BookChoice.WORST, "Play the worst book move"),
                choice("random", BookChoice.RANDOM, "Play any book move"),
                Command.of("book off", "Search every move", this::switchOff),
                Command.of("bk", "List the book's moves", this::list));
    }

    private Command choice(String word, BookChoice choice, String help) {
        return Command.of("book " + word, help, () -> {
            engine.set(Options.OWN_BOOK, "on");
            engine.setStyle(engine.style().withBookChoice(choice));
            session.say("The book is on: " + choice.name().toLowerCase(Locale.ROOT) + ".");
        });
    }

    private void switchOff() {
        engine.set(Options.OWN_BOOK, "off");
        session.say("The book is off.");
    }

    private void add(Arguments arguments) throws IOException {
        session.say(session.userData().addToBook(InputFile.of(arguments.file()), session.dialect(), session::say));
        engine.set(Options.BOOK_FILE, session.userData().book().toString());
    }

    private void list() {
        List<BookShare> moves = engine.bookMoves(session.board());
        List<String> shares = new ArrayList<>();
        for (BookShare move : moves) {
            shares.add(San.format(session.board(), move.move()) + " " + move.percent() + "%");
        }
        session.say(moves.isEmpty() ? "The book has no move here." : "Book moves: " + String.join(", ", shares));
    }
}
