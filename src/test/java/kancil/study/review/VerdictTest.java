package kancil.study.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import kancil.board.Board;
import kancil.board.Color;
import kancil.engine.Engine;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnMove;
import kancil.notation.pgn.PgnReader;
import kancil.search.Limits;
import kancil.search.Score;
import kancil.study.Analyst;
import kancil.study.Coach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
    @ParameterizedTest
    @CsvSource({
        "0, -0.5, ''",
        "0, -0.6, ?!",
        "0, -1.2, ?",
        "0, -1.8, ??",
        "9, 7, ''",
        "#1, 3, ??",
        "#1, 8, ?",
        "#1, 11, ?!",
        "#1, #5, ''",
        "0, #-2, ??",
        "-8, #-2, ?",
        "-11, #-2, ?!",
        "#-5, #-1, ''"
    })
    void marksWhitesMoveAsLichessWould(String before, String after, String mark) {
        assertThat(Verdict.of(Eval.parse(before, Color.WHITE), Eval.parse(after, Color.BLACK))
                        .map(Verdict::mark)
                        .orElse(""))
                .isEqualTo(mark);
    }

    @Test
    void aTablebaseWinIsAScoreThatOtherProgramsTakeForAWin() {
        assertThat(EvalScale.SHIPPED.eval(Score.centipawns(20_000), Board.standard()))
                .hasToString("+50.00");
    }

    @Test
    void aReviewReplacesLichesssWordsAndMarksAndReadsBackTheSame() throws IOException {
        String pgn = """
                [Annotator "lichess.org"]

                1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6?! { (0.1 -> 0.9) Inaccuracy. g6 was best. } { [%clk 0:01:00] } { mine } 4. Qxf7# 1-0
                """;
        try (Engine engine = new Engine(notice -> {});
                PgnReader reader =
                        new PgnReader(new ByteArrayInputStream(pgn.getBytes(UTF_8)), "game", problem -> {})) {
            PgnGame game = reader.next();
            GameReview review = new Coach(new Analyst(engine, Limits.NONE.withNodes(3000))).review(game, share -> {});
            PgnGame written = review.writeInto(game);

            PgnMove blunder = written.mainLine().moves().get(5);
            assertThat(blunder.nags()).containsExactly(Verdict.BLUNDER.glyph());
            assertThat(blunder.comments())
                    .singleElement()
                    .asString()
                    .contains("[%clk 0:01:00]", "mine", "Kancil: blunder")
                    .doesNotContain("Inaccuracy");
            assertThat(written.tag("Annotator")).contains("lichess.org, Kancil");
            assertThat(review.writeInto(written)).isEqualTo(written);
            assertThat(GameReview.readFrom(written).orElseThrow().moves().stream()
                            .map(MoveReview::verdict))
                    .containsExactlyElementsOf(
                            review.moves().stream().map(MoveReview::verdict).toList());
        }
    }
}
