package kancil.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import org.junit.jupiter.api.Test;

class LineReaderTest {
    @Test
    void readsEveryKindOfLineEndAndDropsTheByteOrderMark() throws IOException {
        LineReader lines = new LineReader(new StringReader("\uFEFFa\r\n\nb\rc"), "text");
        assertThat(new String[] {lines.next(), lines.next(), lines.next(), lines.next(), lines.next()})
                .containsExactly("a", "", "b", "c", null);
        assertThat(lines.place()).isEqualTo("text:4");
    }

    @Test
    void refusesAnOverlongLineAndGoesOnAfterIt() throws IOException {
        LineReader lines = new LineReader(new StringReader("x".repeat(LineReader.MAX_LENGTH + 5) + "\nnext"), "text");
        assertThatThrownBy(lines::next).hasMessageContaining("text:1: a line has at most");
        assertThat(lines.next()).isEqualTo("next");
    }

    @Test
    void theRestOfALineEndIsNotReadAhead() throws IOException {
        LineReader lines = new LineReader(new StringReader("\r\n\r\n"), "text");
        assertThat(lines.next()).isEmpty();
        assertThat(lines.hasReadAhead()).isTrue();
        assertThat(lines.next()).isEmpty();
        assertThat(lines.hasReadAhead()).isFalse();
    }
}
