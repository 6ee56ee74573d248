package kancil.io;

import static org.assertj.core.api.Assertions.assertThatIOException;

import java.nio.ByteBuffer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BinaryFormatTest {
    @ParameterizedTest
    @CsvSource({
        "KNET, 1, 7, is not a Kancil network",
        "KDAT, 1, 8, is not a Kancil network",
        "KNET, 2, 8, needs a later Kancil",
        "KNET, 0, 8, is damaged",
        "KNET, -1, 8, is damaged"
    })
    void aWrongHeaderIsNamed(String letters, int version, int length, String message) {
        ByteBuffer start = ByteBuffer.wrap(new BinaryFormat("other", letters, version).header(), 0, length);
        assertThatIOException()
                .isThrownBy(() -> new BinaryFormat("network", "KNET", 1).check(start, "a.knet"))
                .withMessageStartingWith("a.knet ")
                .withMessageEndingWith(message);
    }
}
