package kancil.syzygy.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import kancil.notation.Fen;
import org.junit.jupiter.api.Test;

class MaterialKeyTest {
    @Test
    void listsAsManyEndingsAsThePublishedSetsHave() {
        assertThat(IntStream.rangeClosed(3, 7)
                        .map(men -> MaterialKey.endings(men).size()))
                .containsExactly(5, 30, 110, 365, 1001);
    }

    @Test
    void namesTheSideWithMoreMenFirstAndThenTheHeavierOne() {
        assertThat(MaterialKey.endings(5))
                .map(MaterialKey::name)
                .contains("KPPvKQ")
                .doesNotContain("KQvKPP");
        assertThat(MaterialKey.endings(6))
                .map(MaterialKey::name)
                .contains("KQPvKRR", "KRBvKRN", "KBPvKNN")
                .doesNotContain("KRRvKQP");
    }

    @Test
    void flippingExchangesTheColours() {
        MaterialKey material = new MaterialKey(MaterialKey.keyOf(Fen.parse("4k3/pp6/8/8/8/8/8/R3K3 w - - 0 1")));
        assertThat(material.name()).isEqualTo("KRvKPP");
        assertThat(new MaterialKey(material.flippedKey()).name()).isEqualTo("KPPvKR");
    }
}
