package kancil.syzygy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import kancil.notation.Fen;
import org.junit.jupiter.api.Test;

class MaterialTest {
    @Test
    void listsAsManyEndingsAsThePublishedSetsHave() {
        assertThat(IntStream.rangeClosed(3, 7).map(men -> Material.endings(men).size()))
                .containsExactly(5, 30, 110, 365, 1001);
    }

    @Test
    void namesTheSideWithMoreMenFirstAndThenTheHeavierOne() {
        assertThat(Material.endings(5)).map(Material::name).contains("KPPvKQ").doesNotContain("KQvKPP");
        assertThat(Material.endings(6))
                .map(Material::name)
                .contains("KQPvKRR", "KRBvKRN", "KBPvKNN")
                .doesNotContain("KRRvKQP");
    }

    @Test
    void flippingExchangesTheColours() {
        Material material = new Material(Material.keyOf(Fen.parse("4k3/pp6/8/8/8/8/8/R3K3 w - - 0 1")));
        assertThat(material.name()).isEqualTo("KRvKPP");
        assertThat(new Material(material.flippedKey()).name()).isEqualTo("KPPvKR");
    }
}
