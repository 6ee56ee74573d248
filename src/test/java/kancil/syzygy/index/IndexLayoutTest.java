package kancil.syzygy.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import kancil.board.Piece;
import kancil.syzygy.file.DamagedTableException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IndexLayoutTest {
    @Test
    void symmetryLeavesTheKnownNumbersOfPlacements() {
        assertThat(layout("KRk", 0, 0).size()).isEqualTo(31_332);
        assertThat(layout("KkRR", 0, 0).size()).isEqualTo(462 * (62 * 61 / 2));
        assertThat(layout("KQRBkrn", 0, 4).size()).isEqualTo(31_332L * 61 * 60 * 59 * 58);
    }

    @Test
    void theFourFilesHoldEveryPairOfPawnsUpToMirroring() {
        long pairs = 48 * 47 / 2;
        long ownMirrorImages = 24;
        long size = IntStream.range(0, 4)
                .mapToLong(file -> layout("PPKk", file, 0).size())
                .sum();
        assertThat(size).isEqualTo((pairs + ownMirrorImages) / 2 * 62 * 61);
    }

    @ParameterizedTest
    @CsvSource({"KPk, 0", "PKPk, 0", "RRKk, 0", "KRk, 1"})
    void refusesAnImpossibleOrder(String men, int leadingDigit) {
        assertThatThrownBy(() -> layout(men, 0, leadingDigit)).isInstanceOf(DamagedTableException.class);
    }

    private static IndexLayout layout(String men, int file, int... digits) {
        return new IndexLayout(
                men.chars().map(letter -> Piece.fromLetter((char) letter)).toArray(), digits, file);
    }
}
