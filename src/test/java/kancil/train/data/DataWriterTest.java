package kancil.train.data;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataWriterTest {
    @Test
    void everyTailIsKept(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.kdata");
        DataWriter.open(file).close();
        for (String tail : List.of("one", "two")) {
            Files.writeString(file, tail, APPEND);
            DataWriter.open(file).close();
        }
        assertThat(file).hasSize(8);
        assertThat(folder.resolve("a.kdata.tail-8")).hasContent("one");
        assertThat(folder.resolve("a.kdata.tail-8-2")).hasContent("two");
    }

    @Test
    void aFileThatAnotherRunHasJustLockedIsLeftAlone(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("a.kdata"));
        try (FileChannel other = FileChannel.open(file, APPEND)) {
            other.lock();
            assertThatIOException().isThrownBy(() -> DataWriter.open(file)).withMessageContaining("another run");
        }
        assertThat(file).isEmptyFile();
    }
}
