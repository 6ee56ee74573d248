package kancil.cli.book;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import kancil.board.Board;
import kancil.book.Book;
import kancil.book.BookMove;
import kancil.notation.Fen;
import kancil.notation.San;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "show", description = "List a book's moves in a position, each with its weight and share.")
public final class BookShowCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "BOOK.bin", arity = "0..1", description = "The book; Kancil's own by default.")
    private @Nullable Path file;

    @Option(names = "--fen", paramLabel = "FEN", description = "The position; the start position by default.")
    private String fen = Fen.STANDARD;

    @Override
    public Integer call() throws IOException {
        Board board = Fen.parse(fen);
        List<BookMove> moves = (file == null ? Book.builtIn() : Book.open(file)).moves(board);
        PrintWriter out = spec.commandLine().getOut();
        if (moves.isEmpty()) {
            out.println("The book has no move in this position.");
        }
        for (BookMove move : moves) {
            String san = San.format(board, move.move());
            out.printf(Locale.ROOT, "%-7s %5d %5.1f%%%n", san, move.weight(), move.percentOf(moves));
        }
        return 0;
    }
}
