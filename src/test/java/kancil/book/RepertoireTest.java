package kancil.book;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import kancil.board.Board;
import kancil.board.Color;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnMove;
import kancil.notation.pgn.PgnReader;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class RepertoireTest {
    private final Book book = Book.builtIn();

    @Test
    void everyLineIsLegalNamedAndInTheBuiltInBook() throws IOException {
        List<String> names = new ArrayList<>();
        try (PgnReader reader = PgnReader.open(Path.of("book/repertoire.pgn"), Assertions::fail)) {
            for (PgnGame line = reader.next(); line != null; line = reader.next()) {
                names.add(line.tag("Opening").orElseThrow() + ": "
                        + line.tag("Variation").orElseThrow());
                Board board = line.startingBoard();
                for (PgnMove move : line.mainLine().moves()) {
                    if (!line.result().equals(board.sideToMove() == Color.WHITE ? "0-1" : "1-0")) {
                        assertThat(book.moves(board)).map(BookMove::move).contains(move.move());
                    }
                    board.make(move.move());
                }
            }
        }
        assertThat(names).hasSizeGreaterThan(300).doesNotHaveDuplicates();
    }

    @Test
    void gamesOpenWithVariety() throws IOException {
        Random random = new Random(1);
        Set<Long> openings = new HashSet<>();
        for (int game = 0; game < 100; game++) {
            Board board = Board.standard();
            for (OptionalInt move = book.choose(board, BookChoice.WEIGHTED, random);
                    move.isPresent();
                    move = book.choose(board, BookChoice.WEIGHTED, random)) {
                board.make(move.getAsInt());
            }
            openings.add(board.key());
        }
        assertThat(openings).hasSizeGreaterThan(60);
    }
}
