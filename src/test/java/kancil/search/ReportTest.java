package kancil.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kancil.board.Board;
import kancil.notation.Fen;
import kancil.support.Positions;
import org.junit.jupiter.api.Test;

class ReportTest {
    @Test
    void aReportPrintsItsLinesWithTheirMoves() {
        Board board = Positions.after(Fen.STANDARD, "e2e4 e7e5");
        Line first =
                new Line(12, 20, Score.centipawns(35), Line.Bound.LOWER, List.of(board.moveInto(1), board.moveInto(2)));
        Line second = new Line(12, 9, Score.mateIn(-3), Line.Bound.EXACT, List.of(board.moveInto(1)));

        assertThat(new Report(List.of(first, second), 0, 0, 0, 0))
                .hasToString("depth 12, at least cp 35: e2e4 e7e5\ndepth 12, mate -3: e2e4");
    }
}
