package kancil.train.wdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.search.Score;
import kancil.search.WinModel;
import org.junit.jupiter.api.Test;

class WinModelFitTest {
    @Test
    void findsTheModelThatMadeTheResults() {
        WinModel truth = new WinModel(220, 150, 50, 110);
        Random random = new Random(1);
        List<Observation> observations = Stream.generate(() -> {
                    int score = random.nextInt(-500, 500);
                    double material = random.nextDouble();
                    double luck = random.nextDouble();
                    boolean wins = luck < truth.winChance(score, material);
                    boolean loses = 1 - luck < truth.winChance(-score, material);
                    return new Observation(score, material, wins ? 2 : loses ? 0 : 1);
                })
                .limit(10_000)
                .toList();
        WinModel fitted = WinModelFit.to(observations);
        assertThat(new double[] {fitted.bareMiddle(), fitted.fullMiddle(), fitted.bareSpread(), fitted.fullSpread()})
                .containsExactly(new double[] {220, 150, 50, 110}, within(12.0));
    }

    @Test
    void oneHundredCentipawnsAreAnEvenChanceOfWinning() {
        assertThat(WinModel.SHIPPED
                        .outlook(Score.centipawns(100), Board.standard())
                        .win())
                .isCloseTo(500, within(3));
        assertThat(WinModel.SHIPPED
                        .outlook(Score.centipawns(-100), Board.standard())
                        .loss())
                .isCloseTo(500, within(3));
    }
}
