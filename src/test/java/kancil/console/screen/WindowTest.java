package kancil.console.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.console.view.Looks;
import kancil.console.view.Scene;
import kancil.console.view.Scoresheet;
import kancil.notation.Fen;
import kancil.notation.Variant;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowTest {
    private static final String DOT = "\u25cf";

    private final Window window = new Window();

    @ParameterizedTest
    @CsvSource({"40,12,false", "80,24,false", "80,24,true", "100,30,false", "120,40,true", "210,55,false"})
    void aClickMeansTheSquareUnderItsLabels(int columns, int rows, boolean flipped) {
        window.resize(columns, rows);
        show(Fen.STANDARD, flipped ? Looks.DEFAULT.turnedRound() : Looks.DEFAULT, true);

        assertThat(click("g1")).isEmpty();
        assertThat(text().split(DOT, -1)).hasSize(3);
        assertThat(click("f3")).contains("Nf3");
    }

    @Test
    void aClickElsewhereCancelsOrPicksAnotherPiece() {
        show(Fen.STANDARD, Looks.DEFAULT, true);

        assertThat(click("e2", "e5", "e4")).isEmpty();
        assertThat(click("e2", "e2", "e4")).isEmpty();
        assertThat(click("e7", "e5")).isEmpty();
        assertThat(click("e2", "d2", "d4")).contains("d4");
        click("e2");
        window.click(79, 0);
        assertThat(text()).doesNotContain(DOT);
    }

    @Test
    void takesNoMoveOutOfTurn() {
        show(Fen.STANDARD, Looks.DEFAULT, false);

        assertThat(click("e2", "e4")).isEmpty();
    }

    @Test
    void castlesToTheKingsSquareOrOntoTheRook() {
        show("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", Looks.DEFAULT, true);
        assertThat(click("e1", "g1")).contains("O-O");
        assertThat(click("e1", "a1")).contains("O-O-O");

        show("4k3/8/8/8/8/8/8/5K1R w H - 0 1", Looks.DEFAULT, true);
        assertThat(click("f1", "g1")).contains("Kg1");
        assertThat(click("f1", "h1")).contains("O-O");
    }

    @Test
    void asksWhichPieceAPawnBecomes() {
        show("4k3/8/8/8/8/8/p6K/8 b - - 0 1", Looks.DEFAULT, true);

        assertThat(click("a2", "a1")).isEmpty();
        assertThat(text()).contains("Promote to which piece?");
        assertThat(window.interpret("r")).isEqualTo("a1=R");
        assertThat(click("a2")).contains("a1=N");
        assertThat(window.interpret("n")).isEqualTo("n");
    }

    @Test
    void showsALongAnswerAsAPageFromItsTop() {
        show(Fen.STANDARD, Looks.DEFAULT, true);
        window.print(IntStream.range(0, 50).mapToObj(row -> "row " + row + ".").toList());

        assertThat(text()).startsWith("row 0.").contains("(more)");
        window.scrollBack(-2);
        assertThat(text()).contains("row 49.").doesNotContain("(more)");
        window.scrollBack(100);
        assertThat(text()).startsWith("row 0.");
        window.reset();
        assertThat(text()).contains("White to move");
    }

    @Test
    void fillsAWindowOfAnySize() {
        show(Fen.STANDARD, Looks.DEFAULT, true);
        window.print(List.of("\u68cb".repeat(100) + " word".repeat(50)));
        for (int columns = 1; columns < 400; columns += columns < 40 ? 6 : 45) {
            for (int rows = 1; rows < 110; rows += rows < 12 ? 2 : 11) {
                window.resize(columns, rows);
                List<AttributedString> lines = window.draw();

                int width = columns;
                assertThat(lines).hasSize(rows - 1).allMatch(line -> width < 40 || line.columnLength() <= width);
            }
        }
    }

    @Test
    void aClickInThePanelBrowses() {
        show(Fen.STANDARD, Looks.DEFAULT, true);

        assertThat(clickOn("100. Qa1xb2+", 6)).contains(Input.gesture("goto 100 side"));
        assertThat(clickOn("100. Qa1xb2+", 16)).contains(Input.gesture("goto 100... side"));
        assertThat(clickOn("2) 1.d4", 0)).contains(Input.gesture("enter 2"));
        assertThat(clickOn("White to move", 0)).isEmpty();
    }

    private Optional<Input> clickOn(String words, int offset) {
        List<String> rows = text().lines().toList();
        String row =
                rows.stream().filter(line -> line.contains(words)).findFirst().orElseThrow();
        return window.click(row.indexOf(words) + offset, rows.indexOf(row));
    }

    private void show(String fen, Looks looks, boolean takesMoves) {
        Scoresheet sheet = new Scoresheet(
                Collections.nCopies(301, new Scoresheet.Entry("Qa1xb2+", "??", false)),
                1,
                198,
                "C50 Italian Game",
                List.of("1.e4", "1.d4"),
                "A comment",
                Collections.nCopies(301, new Scoresheet.Point(0.3, "?")));
        window.show(new Scene(
                new Scene.Position(Fen.parse(fen, Variant.CHESS960).setup(), Move.NONE),
                sheet,
                List.of(
                        new Scene.Player("A", "0:00", true, List.of(Piece.ROOK), 5),
                        new Scene.Player("B".repeat(200), "0:00", false, List.of(), -5)),
                "White to move",
                Optional.of(new Scene.Thought(List.of("+0.10", "line"), OptionalDouble.of(0.1))),
                "> ",
                takesMoves,
                looks));
    }

    /** Clicks where the drawn labels cross, and returns what the last click played. */
    private Optional<String> click(String... squares) {
        Optional<String> move = Optional.empty();
        for (String square : squares) {
            List<String> rows = text().lines().toList();
            String files = rows.stream()
                    .filter(row -> row.matches(" +([a-h] +){8}.*"))
                    .findFirst()
                    .orElseThrow();
            String rank = rows.stream()
                    .filter(row -> row.startsWith("  " + square.charAt(1)))
                    .findFirst()
                    .orElseThrow();
            move = window.click(files.indexOf(square.charAt(0)), rows.indexOf(rank))
                    .map(Input::line);
        }
        return move;
    }

    private String text() {
        return window.draw().stream().map(AttributedString::toString).collect(Collectors.joining("\n"));
    }
}
