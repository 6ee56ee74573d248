package kancil.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("kept"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("disk full");
                }))
                .hasMessage("disk full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("kept");

        AtomicFile.write(file, out -> out.write('n'));
        assertThat(file).hasContent("n");
    }

    @Test
    void aWriteProtectedFileStays(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("kept"), "old");
        assertThat(file.toFile().setReadOnly()).isTrue();
        assertThatThrownBy(() -> AtomicFile.write(file, out -> out.write('n')))
                .hasMessage(file + " is write-protected");
        assertThat(file).hasContent("old");
    }
}
