package kancil.cli.study;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import kancil.board.Board;
import kancil.cli.option.DialectOptions;
import kancil.cli.option.EngineOptions;
import kancil.cli.option.LimitOptions;
import kancil.cli.option.PositiveInt;
import kancil.cli.option.Streams;
import kancil.cli.option.Usage;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.engine.TablebaseMove;
import kancil.io.InputFile;
import kancil.notation.Epd;
import kancil.notation.EpdReader;
import kancil.notation.Excerpt;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.search.SearchListener;
import kancil.study.AnalysisText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
        name = "analyze",
        description = "Show the best lines in a position, or in each of a file's.",
        sortOptions = false)
public final class AnalyzeCommand implements Callable<Integer> {
    private static final Pattern FEN = Pattern.compile("\\s*(\\w+/){6,}\\w+\\s.*");
    private static final Limits FOR_EACH_OF_MANY = Limits.NONE.withNodes(1_000_000);

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FEN|FILE|-",
            arity = "0..1",
            description = "A position, or a FEN or EPD record on each line. Default: the start position.")
    private String source = Fen.STANDARD;

    @Option(names = "--multipv", paramLabel = "N", converter = PositiveInt.class, description = "Show N lines.")
    private @Nullable Integer lines;

    @Option(names = "--json", description = "Print one JSON object for each position.")
    private boolean json;

    @Mixin
    private LimitOptions effort;

    @Mixin
    private EngineOptions options;

    @Mixin
    private DialectOptions written;

    @ParentCommand
    private Streams streams;

    private final ReentrantLock printing = new ReentrantLock(true);

    @Override
    public Integer call() throws IOException {
        int most = Options.MULTI_PV.greatest();
        Usage.require(spec, lines == null || lines <= most, "--multipv must be at most " + most);
        try (Engine engine = options.start(spec.commandLine().getErr()::println)) {
            if (lines != null) {
                engine.setValue(Options.MULTI_PV, lines);
            }
            Thread onCtrlC = new Thread(() -> finishPosition(engine));
            Runtime.getRuntime().addShutdownHook(onCtrlC);
            if (FEN.matcher(source).matches()) {
                analyse(engine, Epd.parse(completed(source), engine.variant()), effort.limitsOr(Limits.NONE));
            } else {
                analyseAll(engine, streams.input(source));
            }
        }
        return 0;
    }

    private void analyseAll(Engine engine, InputFile input) throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        try (EpdReader records = EpdReader.open(input, written.dialect(), engine.variant(), err::println)) {
            Epd record = records.next();
            if (record == null) {
                throw new IOException(input + " holds no position");
            }
            for (; record != null; record = records.next()) {
                analyse(engine, record, effort.limitsOr(FOR_EACH_OF_MANY));
            }
        }
    }

    private void analyse(Engine engine, Epd record, Limits limits) {
        PrintWriter out = spec.commandLine().getOut();
        Board board = record.board();
        List<TablebaseMove> known = engine.tablebaseMoves(board);
        printing.lock();
        try {
            if (json) {
                Variant variant = Variant.neededBy(board) == Variant.CHESS960 ? Variant.CHESS960 : engine.variant();
                out.println(AnalysisJson.of(board, variant, search(engine, board, limits, false), known));
            } else {
                out.println(Fen.format(board)
                        + record.text("id")
                                .map(id -> "  " + Excerpt.printable(id))
                                .orElse(""));
                AnalysisText.tablebase(board, known).forEach(out::println);
                AnalysisText.lines(board, search(engine, board, limits, streams.isTerminal()))
                        .forEach(out::println);
            }
        } finally {
            printing.unlock();
        }
    }

    private Report search(Engine engine, Board board, Limits limits, boolean isLive) {
        LiveLines live = new LiveLines(spec.commandLine().getOut());
        CompletableFuture<Report> result = new CompletableFuture<>();
        engine.newGame();
        engine.awaitReady();
        engine.startStudy(board, limits, new SearchListener() {
            @Override
            public void onReport(Report report) {
                if (isLive) {
                    live.show(AnalysisText.lines(board, report));
                }
            }

            @Override
            public void onResult(Report report) {
                result.complete(report);
            }
        });
        Report last = result.join();
        if (isLive) {
            live.show(List.of());
        }
        return last;
    }

    /** Holds the end of the process until the position in hand has been printed, and lets no other begin. */
    private void finishPosition(Engine engine) {
        try {
            do {
                engine.stop();
            } while (!printing.tryLock(100, TimeUnit.MILLISECONDS));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** A FEN may end after the side to move, where a record may not. */
    private static String completed(String fen) {
        return fen + " -".repeat(Math.max(0, 4 - fen.strip().split("\\s+", -1).length));
    }
}
