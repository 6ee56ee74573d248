package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.notation.Fen;
import kancil.support.Acceptance;
import kancil.syzygy.Endings;
import kancil.syzygy.Prober;
import kancil.syzygy.Tablebases;
import kancil.syzygy.TinyWindows;
import kancil.syzygy.Wdl;
import kancil.syzygy.table.NoiseTables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Probes give the answers that python-chess gives. */
class SyzygyIT {
    private static final List<Wdl> RESULTS = List.of(Wdl.LOSS, Wdl.BLESSED_LOSS, Wdl.DRAW, Wdl.CURSED_WIN, Wdl.WIN);
    private static final String NO_DTZ = "-";
    private static final String PYTHON_PROBER = """
            import sys, chess, chess.syzygy
            tables = chess.syzygy.open_tablebase(sys.argv[1])
            for line in sys.stdin:
                fen, wanted = line.split(";")
                board = chess.Board(fen)
                dtz = tables.probe_dtz(board) if "dtz" in wanted else "-"
                print(fen, tables.probe_wdl(board), dtz, sep="\\t")
            """;

    private final Path smallTables = Acceptance.data("syzygy/3-4");
    private final String allTables = smallTables + File.pathSeparator + Acceptance.data("syzygy/5");
    private final List<String> notices = new CopyOnWriteArrayList<>();

    @Test
    void everyRowOfUpToFourMenMatches() throws IOException {
        Tablebases tablebases = Tablebases.open(smallTables.toString(), notices::add);
        assertThat(tablebases.maxPieces()).isEqualTo(4);
        assertMatches(tablebases, rows("expected.tsv", 2250));
        assertThat(notices).isEmpty();
    }

    @Test
    void everyRowOfFiveMenMatches() throws IOException {
        assertMatches(Tablebases.open(allTables, notices::add), rows("expected-5.tsv", 600));
        assertThat(notices).singleElement().asString().contains("up to 5 men is partial");
    }

    @Test
    void severalThreadsShareTablesMappedInTinyWindows() throws Exception {
        Tablebases tablebases = TinyWindows.open(allTables, notices::add);
        List<String> rows = new ArrayList<>(rows("expected.tsv", 2250));
        rows.addAll(rows("expected-5.tsv", 600));
        int threads = 4;
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        Callable<Object> check = Executors.callable(() -> assertMatches(tablebases, rows));
        try {
            for (Future<Object> finished : pool.invokeAll(Collections.nCopies(threads, check))) {
                finished.get();
            }
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void enPassantPositionsMatch() throws Exception {
        Random random = new Random(1);
        List<String> questions = new ArrayList<>();
        while (questions.size() < 300) {
            Board board = Endings.random("KPkp", random);
            for (int move : board.legalMoves()) {
                board.make(move);
                if (board.enPassantCapturers() != 0) {
                    questions.add(Fen.format(board) + ";dtz");
                }
                board.unmake();
            }
        }
        assertMatchesPython(smallTables, questions);
    }

    @Test
    void madeUpTablesOfUpToSevenMenMatch(@TempDir Path folder) throws Exception {
        List<NoiseTables> endings = List.of(
                new NoiseTables("pPPKk", 2, 0),
                new NoiseTables("PPppkK", 1, 3),
                new NoiseTables("KkRRrr", 1),
                new NoiseTables("kKNNNbb", 2),
                new NoiseTables("rKBkQnN", 3).withHoles(5),
                new NoiseTables("ppPPPKk", 0, 2),
                new NoiseTables("PPPPPkK", 1),
                new NoiseTables("PRRKkbn", 4));
        Random random = new Random(2);
        List<String> questions = new ArrayList<>();
        for (NoiseTables ending : endings) {
            ending.writeWdl(folder);
            ending.writeDtz(folder);
            for (int wanted = questions.size() + 60; questions.size() < wanted; ) {
                Board board = Endings.random(ending.men(), random);
                if (Arrays.stream(board.legalMoves()).noneMatch(Move::isCapture)) {
                    questions.add(Fen.format(board) + (isDistanceStored(board) ? ";dtz" : ";"));
                }
            }
        }
        assertThat(Files.size(folder.resolve("KQBNvKRN.rtbw"))).isGreaterThan(10L << 30);
        assertMatchesPython(folder, questions);
    }

    @Test
    void probingAllocatesNothing() throws IOException {
        Prober prober = new Prober(Tablebases.open(smallTables.toString(), notices::add));
        Board[] boards = rows("expected.tsv", 2250).stream()
                .map(row -> Fen.parse(row.substring(0, row.indexOf('\t'))))
                .toArray(Board[]::new);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        for (int pass = 0; pass < 2; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (Board board : boards) {
                prober.dtz(board);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).as("bytes in the second pass").isLessThan(boards.length);
    }

    // Any other distance needs a search, which has no one right answer where the values are noise.
    private static boolean isDistanceStored(Board board) {
        return board.ofType(Piece.PAWN) == 0 && Long.bitCount(board.ours()) >= Long.bitCount(board.theirs());
    }

    private void assertMatchesPython(Path folder, List<String> questions) throws Exception {
        Acceptance.Finished python = Acceptance.run(
                List.of(Acceptance.python(), "-c", PYTHON_PROBER, folder.toString()), String.join("\n", questions));
        assertThat(python.out().lines()).as(python.err()).hasSameSizeAs(questions);
        assertMatches(
                Tablebases.open(folder.toString(), notices::add),
                python.out().lines().toList());
    }

    private static void assertMatches(Tablebases tablebases, List<String> rows) {
        Prober prober = new Prober(tablebases);
        for (String row : rows) {
            Board board = Fen.parse(row.substring(0, row.indexOf('\t')));
            String before = Fen.format(board);
            int wdl = RESULTS.indexOf(prober.wdl(board)) - RESULTS.indexOf(Wdl.DRAW);
            String dtz = row.endsWith(NO_DTZ) ? NO_DTZ : Integer.toString(prober.dtz(board));
            assertThat(row).endsWith("\t" + wdl + "\t" + dtz);
            assertThat(Fen.format(board)).isEqualTo(before);
        }
    }

    private static List<String> rows(String name, int count) throws IOException {
        List<String> lines = Files.readAllLines(Acceptance.data("syzygy/" + name));
        assertThat(lines).hasSize(count + 1);
        return lines.subList(1, lines.size());
    }
}
