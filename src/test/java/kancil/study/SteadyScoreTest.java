package kancil.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kancil.search.Line;
import kancil.search.Score;
import org.junit.jupiter.api.Test;

class SteadyScoreTest {
    private final SteadyScore steady = new SteadyScore();

    @Test
    void eachDepthCountsAsMuchAsAllBeforeItAndOnlyOnce() {
        assertThat(after(1, Score.centipawns(100))).isEqualTo(Score.centipawns(100));
        assertThat(after(2, Score.centipawns(20))).isEqualTo(Score.centipawns(60));
        assertThat(after(2, Score.centipawns(40))).isEqualTo(Score.centipawns(70));
        assertThat(after(3, Score.centipawns(-10))).isEqualTo(Score.centipawns(30));
    }

    @Test
    void aDrawAMateAndATablebaseWinStayAsTheyAreAndColourNoGuess() {
        after(1, Score.centipawns(300));
        assertThat(after(2, Score.centipawns(0))).isEqualTo(Score.centipawns(0));
        assertThat(after(3, Score.mateIn(4))).isEqualTo(Score.mateIn(4));
        assertThat(after(4, Score.centipawns(20_000))).isEqualTo(Score.centipawns(20_000));
        assertThat(after(5, Score.centipawns(400))).isEqualTo(Score.centipawns(400));
    }

    private Score after(int depth, Score score) {
        Line line = new Line(depth, depth, score, Line.Bound.EXACT, List.of());
        steady.add(line);
        return steady.steadied(line).score();
    }
}
