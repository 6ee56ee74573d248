package kancil.xboard;

import static kancil.support.Conversation.last;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import kancil.io.LineWriter;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.Report;
import kancil.search.Score;
import kancil.support.Cases;
import org.junit.jupiter.api.Test;

class XBoardAnalysisTest extends XBoardFixture {
    @Test
    void followsThePositionAndNeverMoves() {
        xboard.send("post; analyze");
        assertThat(firstMoveAfter("e2e4")).matches("[a-h][78]..");
        assertThat(firstMoveAfter("undo")).matches("[a-h][12]..");
        assertThat(firstMoveAfter("setboard " + Cases.MATE_IN_ONE)).isEqualTo("a1a8");
        assertThat(firstMoveAfter("edit; xa1; Rb1; .")).isEqualTo("b1b8");
        assertThat(firstMoveAfter("new")).matches("[a-h][12]..");
        assertThat(answers("?; exit")).allMatch(XBoardFixture::isThinkingLine);
        assertThat(answers("e2e4; .")).isEmpty();
    }

    @Test
    void answersPingsAndGoesOn() {
        xboard.send("analyze; " + "ping 1; ".repeat(200) + "post");
        assertThat(xboard.drain())
                .filteredOn(line -> !isThinkingLine(line))
                .hasSize(200)
                .containsOnly("pong 1");
        assertThat(xboard.upTo(XBoardFixture::isThinkingLine)).hasSize(1);
    }

    @Test
    void reportsItsStatusAndAHint() {
        xboard.send("analyze").await("4 ");
        assertThat(xboard.send(".").await("stat01")).matches("stat01: \\d+ \\d+ \\d+ \\d+ 20 [a-h][12][a-h][34]");
        assertThat(xboard.send("hint").await("Hint")).matches("Hint: [a-h][12][a-h][34]");
    }

    @Test
    void exclusionsLastUntilThePositionChangesOrAnalysisEnds() {
        xboard.send("force; setboard " + Cases.MATE_IN_ONE + "; exclude all; include a1b1");
        assertThat(firstMoveAfter("analyze")).isEqualTo("a1b1");
        assertThat(firstMoveAfter("include all")).isEqualTo("a1a8");
        assertThat(firstMoveAfter("exclude a1a8")).isNotEqualTo("a1a8");
        assertThat(firstMoveAfter("e1e2; undo")).isEqualTo("a1a8");
        assertThat(firstMoveAfter("exclude a1a8; exit; analyze")).isEqualTo("a1a8");
    }

    @Test
    void printsTheBestOfSeveralLinesLast() {
        xboard.send("setboard " + Cases.MATE_IN_ONE + "; option MultiPV=3; analyze");
        assertThat(xboard.upTo("1 100001 ")).hasSize(3);
    }

    @Test
    void showsNoMoreLinesThanThereAreMoves() {
        xboard.send("setboard " + Cases.TWO_MOVES + "; option MultiPV=5; analyze");
        assertThat(xboard.upTo("2 ")).hasSize(3);
    }

    @Test
    void aSolvedPositionStillReachesANodeLimit() {
        xboard.send("setboard " + Cases.MATE_IN_ONE + "; analyze");
        long solvedAt = field(xboard.await(Limits.MAX_DEPTH + " "), 3);
        assertThat(xboard.upTo(line -> field(line, 3) >= 5 * solvedAt))
                .hasSizeLessThan(5)
                .allMatch(line -> line.startsWith(Limits.MAX_DEPTH + " 100001 "));
    }

    @Test
    void aFinishedGameReachesAnyDepthLimit() {
        assertThat(answer("setboard " + Cases.MATED + "; analyze")).startsWith(Limits.MAX_DEPTH + " -100000 ");
        assertThat(answer("setboard " + Cases.STALEMATED)).startsWith(Limits.MAX_DEPTH + " 0 ");
    }

    @Test
    void takesCoresAndMemoryDuringAnalysis() {
        assertThat(answers("analyze; cores 2; memory 4; exit")).allMatch(XBoardFixture::isThinkingLine);
        assertThat(answer("sd 3; go")).matches(WHITE_MOVES_FIRST);
    }

    @Test
    void theEndOfInputEndsIt() {
        xboard.send("analyze").frontEnd().finish();
        xboard.frontEnd().leave();
        xboard.drain();
        xboard.engine().awaitIdle();
        assertThat(xboard.drain()).isEmpty();
    }

    @Test
    void printsBoundsBookMovesLongMatesAndCountsBeyond32Bits() {
        StringWriter text = new StringWriter();
        XBoardGame game = new XBoardGame();
        ThinkingLines thinking =
                new ThinkingLines(game, new EngineClock(() -> 1), new Output(new LineWriter(new PrintWriter(text))));
        List<Integer> moves = List.of(game.parse("e2e4"));
        thinking.print(new Report(
                List.of(
                        new Line(40, 60, Score.mateIn(120), Line.Bound.LOWER, moves),
                        new Line(40, 50, Score.mateIn(-3), Line.Bound.UPPER, moves)),
                9_000_000_000L,
                3000,
                0,
                7));
        thinking.print(Report.unsearched(Score.centipawns(0), moves));
        assertThat(text.toString().lines())
                .containsExactly(
                        "40 -100003 300 9000000000 e2e4 ?", "40 100099 300 9000000000 e2e4 !", "1 0 0 0 (e2e4)");
    }

    /** Returns the move that the analysis prefers, once the commands have restarted it. */
    private String firstMoveAfter(String commands) {
        assertThat(answers(commands)).allMatch(XBoardFixture::isThinkingLine);
        return firstMove(last(xboard.upTo(XBoardFixture::isThinkingLine)));
    }
}
