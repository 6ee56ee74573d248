package kancil.eval.classical;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class WeightsTest {
    private final String plain = Weights.plain().format();

    @Test
    void readsWhatItWritesWithEitherLineEnd() {
        Weights weights = Weights.of(index -> index - 1000, index -> 9000 - 7 * index);
        assertThat(Weights.parse(weights.format()).scores()).isEqualTo(weights.scores());
        assertThat(Weights.parse(weights.format().replace("\n", "\r\n")).scores())
                .isEqualTo(weights.scores());
        assertThat(weights.middlegame(0)).isEqualTo(-1000);
        assertThat(weights.endgame(0)).isEqualTo(9000);
    }

    @Test
    void namesWhatIsWrongWithAFile() {
        assertRefused(plain.replace("weights 1", "weights 2"), "'2' in place of '1'");
        assertRefused(plain.replace("tempo", "time"), "'time' in place of 'tempo'");
        assertRefused(plain.replace("900,", "9x,"), "'9x' is not a weight of material");
        assertRefused(plain.substring(0, plain.indexOf("tempo")), "end too soon");
    }

    private static void assertRefused(String text, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Weights.parse(text))
                .withMessageContaining(cause);
    }
}
