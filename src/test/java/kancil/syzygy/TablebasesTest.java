package kancil.syzygy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kancil.board.Board;
import kancil.notation.Fen;
import kancil.syzygy.table.NoiseTables;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablebasesTest {
    private final Board rookEnding = Fen.parse("4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void noNoticeMakesXBoardGiveUp() {
        assertThat(String.join("\n", notices)).doesNotContain("not found", "No such file", "Permission denied");
    }

    @Test
    void noFoldersMeanNoTablesAndNoAnswers() {
        assertThat(open(" " + File.pathSeparator)).isSameAs(Tablebases.NONE);
        assertThat(notices).isEmpty();
        Prober prober = new Prober(Tablebases.NONE);
        assertThat(prober.wdl(rookEnding)).isEqualTo(Wdl.UNKNOWN);
        assertThat(prober.dtz(rookEnding)).isEqualTo(Prober.UNKNOWN_DTZ);
        assertThat(RootRanking.of(prober, rookEnding, rookEnding.legalMoves())).isEmpty();
    }

    @Test
    void eachUselessFolderGetsOneNotice() throws IOException {
        Path absent = folder.resolve("absent");
        Path file = Files.createFile(folder.resolve("KvK.rtbw"));
        assertThat(open(absent, absent, file, folder, "nul\0").maxPieces()).isZero();
        assertThat(notices)
                .containsExactly(
                        "Skipping a Syzygy folder: " + absent + " does not exist",
                        "Skipping a Syzygy folder: " + file + " is a file, where a folder is needed",
                        "Skipping a Syzygy folder: " + folder + " holds no .rtbw or .rtbz tables",
                        "Skipping a Syzygy folder: nul  is not a file name");
    }

    @Test
    void aPartialSetGetsOneNoticeAndIsUsed() throws IOException {
        new NoiseTables("KRk", 0).writeWdl(folder);
        Tablebases tablebases = open(folder);
        assertThat(notices)
                .containsExactly("The Syzygy set of up to 3 men is partial: it lacks "
                        + "KQvK.rtbw, KBvK.rtbw, KNvK.rtbw, KPvK.rtbw, KQvK.rtbz and 4 more");
        assertThat(tablebases.maxPieces()).isEqualTo(3);
        assertThat(new Prober(tablebases).wdl(rookEnding)).isNotEqualTo(Wdl.UNKNOWN);
    }

    @Test
    void castlingRightsAndExtraMenAreNotProbed() throws IOException {
        new NoiseTables("KRk", 0).writeWdl(folder);
        Prober prober = new Prober(open(folder));
        for (Board board : List.of(Fen.parse("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"), Board.standard())) {
            assertThat(prober.wdl(board)).isEqualTo(Wdl.UNKNOWN);
            assertThat(RootRanking.of(prober, board, board.legalMoves())).isEmpty();
        }
    }

    @Test
    void aLaterFolderReplacesAFileThatIsCutShort() throws IOException {
        Path whole = new NoiseTables("KRk", 0).writeWdl(Files.createDirectory(folder.resolve("second")));
        Path cut = Files.write(folder.resolve("KRvK.rtbw"), Arrays.copyOf(Files.readAllBytes(whole), 1000));
        assertThat(new Prober(open(folder, whole.getParent())).wdl(rookEnding)).isNotEqualTo(Wdl.UNKNOWN);
        assertThat(notices)
                .filteredOn(notice -> notice.contains(cut.toString()))
                .hasSize(1);
    }

    @Test
    void aFileThatVanishesGetsOneNotice() throws IOException {
        Path file = new NoiseTables("KRk", 0).writeWdl(folder);
        Prober prober = new Prober(open(folder));
        notices.clear();
        Files.delete(file);
        assertThat(List.of(prober.wdl(rookEnding), prober.wdl(rookEnding))).containsOnly(Wdl.UNKNOWN);
        assertThat(notices).singleElement().asString().contains(file + " does not exist");
    }

    @Test
    void aRenamedTableIsRefused() throws IOException {
        Files.move(new NoiseTables("KQk", 0).writeWdl(folder), folder.resolve("KRvK.rtbw"));
        assertThat(new Prober(open(folder)).wdl(rookEnding)).isEqualTo(Wdl.UNKNOWN);
        assertThat(notices).last().asString().contains("KRvK.rtbw", "its men are not those of its name");
    }

    @Test
    void anInterruptDoesNotCostTheTable() throws IOException {
        new NoiseTables("KRk", 0).writeWdl(folder);
        Prober prober = new Prober(open(folder));
        Thread.currentThread().interrupt();
        prober.wdl(rookEnding);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(prober.wdl(rookEnding)).isNotEqualTo(Wdl.UNKNOWN);
    }

    private Tablebases open(Object... folders) {
        List<String> names = Arrays.stream(folders).map(Object::toString).toList();
        return Tablebases.open(String.join(File.pathSeparator, names), notices::add);
    }
}
