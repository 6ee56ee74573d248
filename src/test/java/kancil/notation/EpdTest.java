package kancil.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kancil.board.Board;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EpdTest {
    private static final String POSITION = "4k3/8/8/8/8/8/8/R3K3 w Q -";

    @Test
    void aQuotedOperandMayHoldASemicolon() {
        Epd record = Epd.parse(POSITION + " c0 \"a; b\"; bm Ra8+ O-O-O;id plain words");
        assertThat(record.operands("c0")).containsExactly("a; b");
        assertThat(record.text("id")).contains("plain words");
        Board board = record.board();
        assertThat(record.moves("bm")).containsExactly(San.parse(board, "Ra8"), San.parse(board, "O-O-O"));
        assertThat(record.moves("am")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"12 34", "12 34;", "12 34 bm Ra8+;", "hmvc 12; fmvn 34;"})
    void countersAreKept(String rest) {
        Epd record = Epd.parse(POSITION + " " + rest);
        assertThat(Fen.format(record.board())).isEqualTo(POSITION + " 12 34");
        assertThat(record.format()).startsWith(POSITION).endsWith(" hmvc 12; fmvn 34;");
    }

    @Test
    void typedTextStaysOneOperand() {
        Epd record = Epd.of(Board.standard()).with("id", "a\"; bm e4;\nb\\").with("bm", "d4", "c4");
        assertThat(record.format()).endsWith("KQkq - id \"a\\\"; bm e4; b\\\\\"; bm d4 c4;");
        assertThat(Epd.parse(record.format()).text("id")).contains("a\"; bm e4; b\\");
    }

    @Test
    void everyPositionIsReadBackWithoutNamingItsVariant() {
        RandomGames.visit(
                9,
                4,
                board -> assertThat(Fen.formatShredder(
                                Epd.parse(Epd.of(board).format()).board()))
                        .isEqualTo(Fen.formatShredder(board)));
    }

    @ParameterizedTest
    @CsvSource({"hello, four fields", POSITION + " id \"open, never closed", POSITION + " 1-0, opcode"})
    void refusalsSayWhy(String line, String cause) {
        assertThatIllegalArgumentException().isThrownBy(() -> Epd.parse(line)).withMessageContaining(cause);
    }

    @Test
    void aFileIsAppendedToAndItsBrokenLinesAreSkipped(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.epd"), "\uFEFF# title\r\n\r\n8/8/8/8/8/8/8/8 w - -\r\n" + POSITION + " id \"one\";");
        Epd.of(Board.standard()).with("id", "tw\u00f6").appendTo(file);
        List<String> seen = new ArrayList<>();
        try (EpdReader reader = EpdReader.open(file, Variant.STANDARD, seen::add)) {
            for (Epd record = reader.next(); record != null; record = reader.next()) {
                seen.add(record.text("id").orElseThrow());
            }
        }
        assertThat(seen).hasSize(3).endsWith("one", "tw\u00f6");
        assertThat(seen.get(0)).startsWith(file + ":3: ").contains("king");
    }
}
