package kancil.notation.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Entries are copied whole, so each must end where the next begins. */
class PgnEntryTest {
    private static final String FIRST = "[Event \"a\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 1-0";
    private static final String SECOND = "[Event \"b\"]\n\n1. d4 d5 *";

    @Test
    void aLostBraceAfterTheResultHarmsNeitherGame() throws IOException {
        assertThat(entries(FIRST + " {resigns\n\n" + SECOND + "\n")).containsExactly(FIRST, "{resigns", SECOND);
    }

    @Test
    void aCommentOfSeveralLinesBetweenGamesStaysWhole() throws IOException {
        String comment = "{The next game\nwas played\nblindfold.}";
        assertThat(entries(FIRST + "\n\n   " + comment + "\n\n" + SECOND + "\n"))
                .startsWith(FIRST)
                .anyMatch(entry -> entry.startsWith(comment))
                .anyMatch(entry -> entry.endsWith(SECOND));
    }

    private static List<String> entries(String file) throws IOException {
        List<String> entries = new ArrayList<>();
        try (PgnReader reader = new PgnReader(new ByteArrayInputStream(file.getBytes(UTF_8)), "games", fault -> {})) {
            for (PgnEntry entry = reader.nextEntry(); entry != null; entry = reader.nextEntry()) {
                ByteArrayOutputStream copy = new ByteArrayOutputStream();
                entry.copyTo(copy);
                entries.add(copy.toString(UTF_8).strip());
            }
        }
        return entries;
    }
}
