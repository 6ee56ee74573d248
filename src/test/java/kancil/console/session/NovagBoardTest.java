package kancil.console.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import kancil.board.Board;
import kancil.notation.Fen;
import kancil.notation.San;
import org.junit.jupiter.api.Test;

class NovagBoardTest {
    @Test
    void speaksTheUniversalBoardsLanguage() {
        assertThat(Stream.of("Me2e4", "Me7e8/Q", "N", "T", "J", "quit", "M", "")
                        .flatMap(text -> NovagBoard.command(text).stream()))
                .containsExactly("e2e4", "e7e8Q", "new", "undo", "go");
        Board board = Fen.parse("4k2r/8/8/8/8/8/4p3/K7 b k - 0 1");
        assertThat(NovagBoard.message(San.parse(board, "e1=N"))).isEqualTo("Me2-e1/N");
        assertThat(NovagBoard.message(San.parse(board, "O-O"))).isEqualTo("Me8-g8");
    }
}
