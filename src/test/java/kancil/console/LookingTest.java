package kancil.console;

import static org.assertj.core.api.Assertions.assertThat;

import kancil.board.Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookingTest extends Sitting {
    @Test
    void drawsTheBoardEitherWayRound() {
        assertThat(type("d")).startsWith("8  r n b q k b n r\n").endsWith("   a b c d e f g h\nFen: " + START);
        assertThat(type("flip", "show board"))
                .startsWith("1  R N B K Q B N R\n")
                .contains("h g f e d c b a");
        assertThat(type("nocoords", "nographic", "d"))
                .startsWith("R N B K Q B N R\n")
                .hasLineCount(9);
        assertThat(type("coords", "graphic", "d")).contains("stays plain", "1  R N B K");
    }

    @Test
    void listsMovesByKind() {
        type("setboard 7k/8/8/8/8/8/r7/K7 w - - 0 1");

        assertThat(type("show moves", "show capture", "show noncapture", "show escape")
                        .lines())
                .containsExactly("2 moves: Kb1 Kxa2", "1 capture: Kxa2", "1 non-capture: Kb1", "2 escapes: Kb1 Kxa2");
        assertThat(type("new", "show escape")).isEqualTo("White is not in check.");
    }

    @Test
    void findsPinsOnBothSides() {
        assertThat(type("show pin")).isEqualTo("No piece is pinned.");
        assertThat(type("setboard 4k3/4n3/8/b7/8/2N5/4R3/4K3 w - - 0 1", "show pin")
                        .lines())
                .containsExactly(
                        "White's knight on c3 is pinned by the bishop on a5.",
                        "Black's knight on e7 is pinned by the rook on e2.");
    }

    @Test
    void explainsTheEvaluation() {
        assertThat(type("show eval"))
                .isEqualTo(String.join("\n", engine.explain(Board.standard())))
                .isEqualTo(type("show score"));
    }

    @Test
    void showsTheInsides() {
        assertThat(type("setboard 4k3/8/8/3Pp3/8/8/8/R3K3 w Q e6 0 1", "info").replaceAll(" +", " "))
                .contains("White 6, Black 1", "White's pieces: 1 pawn, 0 knights", "rights: Q", "square: e6")
                .contains("count: 0 of 100", "1 MB, 98304 slots")
                .containsPattern("Key: 0x[0-9a-f]{16}");
    }

    @Test
    void marksAPiecesTargets() {
        type("force", "e4", "d5");

        assertThat(type("moves e4")).contains("5  . . . x * . . .", "2 moves: e5 exd5");
        assertThat(type("moves d5")).contains("has no piece on d5");
        assertThat(type("moves e9")).contains("a square such as e4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            white & pawns              ; 0x000000000000ff00, 8 bits
            ~white&~black ^ empty      ; 0x0000000000000000, 0 bits
            attacks g1                 ; 0x0000000000a01000, 3 bits
            kings | queens & black     ; 0x1800000000000010, 3 bits
            (kings | queens) & black   ; 0x1800000000000000, 2 bits
            rooks ^ knights ^ bishops  ; 0xe7000000000000e7, 12 bits
            0xFFFFFFFFFFFFFFFF & e4    ; 0x0000000010000000, 1 bit
            occupied & ff              ; 0x00000000000000ff, 8 bits
            white black                ; not 'black'
            (white                     ; expected ), not ''
            white &                    ; a hex number, not ''
            """)
    void worksOutBitboards(String expression, String lastWords) {
        assertThat(type("bitboard " + expression)).endsWith(lastWords);
    }

    @Test
    void drawsABitboardAndBoundsItsExpression() {
        assertThat(type("bitboard 0x0102")).contains("2  1 . . . . . . .\n1  . 1 . . . . . .");
        assertThat(type("bitboard " + "(".repeat(100_000))).contains("at most 500 characters");
    }

    @Test
    void countsPerft() {
        assertThat(type("perft 5")).isEqualTo("Nodes searched: 4865609");
    }

    @Test
    void helps() {
        assertThat(type("help level")).matches("  level MOVES \\[MIN] \\[INC] +MOVES .*");
        assertThat(type("help test")).hasLineCount(6);
        assertThat(type("help tes")).contains("no command 'tes'");
        assertThat(type("universal off")).contains("is off");
        assertThat(type("help").lines().limit(13))
                .anyMatch(line -> line.contains("side black"))
                .anyMatch(line -> line.contains("review"));
        assertThat(type("usage", "version")).startsWith("Usage: kancil\nKancil ");
        assertThat(type("help").lines()).allMatch(line -> line.length() <= 80);
    }
}
