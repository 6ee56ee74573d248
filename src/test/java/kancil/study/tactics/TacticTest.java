package kancil.study.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import kancil.board.Board;
import kancil.notation.Fen;
import kancil.notation.San;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TacticTest {
    @ParameterizedTest
    @CsvSource({
        "6k1/5ppp/8/8/8/8/8/R3K3 w, Ra8#, MATE",
        "6k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w, Rxd5 h6 h3, HANGING_PIECE",
        "r3k3/7p/8/3N4/8/8/7P/4K3 w, Nc7+ Kd7 Nxa8 h6 h3, FORK",
        "4k3/7p/8/4n3/8/8/5P1P/4R1K1 w, f4 Kd7 fxe5 h6 h3, PIN",
        "4q3/7p/8/4k3/8/8/7P/R5K1 w, Re1+ Kd6 Rxe8 h6 h3, SKEWER",
        "6k1/3q1pp1/7p/8/8/3B4/5PPP/3R2K1 w, Bh7+ Kxh7 Rxd7 f6 h3, DISCOVERED_ATTACK"
    })
    void namesTheMotifThatALineShows(String fen, String line, Theme theme) {
        assertThat(themes(fen, line)).contains(theme);
    }

    @Test
    void claimsNothingOfAnEvenExchange() {
        assertThat(themes(Fen.STANDARD, "e4 d5 exd5 Qxd5 Nc3 Qa5")).isEmpty();
    }

    private static Set<Theme> themes(String fen, String line) {
        Board board = Fen.parse(fen);
        List<Integer> moves = new ArrayList<>();
        for (String san : line.split(" ")) {
            moves.add(San.parse(board, san));
            board.make(moves.get(moves.size() - 1));
        }
        return Tactic.in(Fen.parse(fen), moves).themes();
    }
}
