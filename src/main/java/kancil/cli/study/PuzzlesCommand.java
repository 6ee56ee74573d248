package kancil.cli.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import kancil.cli.option.AnalystOptions;
import kancil.cli.option.DialectOptions;
import kancil.cli.option.Usage;
import kancil.io.Count;
import kancil.io.InputFile;
import kancil.io.OutputFile;
import kancil.io.Progress;
import kancil.notation.Excerpt;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.study.Analyst;
import kancil.study.batch.OrderedWork;
import kancil.study.practice.Card;
import kancil.study.puzzle.PuzzleCsv;
import kancil.study.puzzle.PuzzleFinder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "puzzles", description = "Find puzzles in games, and write them in lichess's CSV.", sortOptions = false)
public final class PuzzlesCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAMES.pgn", arity = "1..*", description = "The games; - is the standard input.")
    private List<InputFile> inputs;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.csv",
            defaultValue = "-",
            description = "Default: the standard output.")
    private OutputFile output;

    @Mixin
    private AnalystOptions analysts;

    @Mixin
    private DialectOptions written;

    private final Set<String> found = new HashSet<>();
    private int games;

    /** The puzzles of one game. */
    private record Haul(PgnGame game, List<Card> puzzles) {}

    @Override
    public Integer call() throws IOException {
        for (InputFile input : inputs) {
            Usage.require(spec, !output.replaces(input), "The puzzles would replace the games in " + input);
        }
        try (AnalystOptions.Team team =
                analysts.start(PuzzleFinder.USUAL_LIMITS, spec.commandLine().getErr()::println)) {
            output.write("csv", out -> findAll(team.analysts(), out));
        }
        Usage.besides(output, spec)
                .println("found " + Count.of(found.size(), "puzzle") + " in " + Count.of(games, "game"));
        return 0;
    }

    private void findAll(List<Analyst> team, OutputStream out) throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        Progress progress = new Progress(err::println, "games", 0, 0);
        out.write((PuzzleCsv.header() + "\n").getBytes(UTF_8));
        try (OrderedWork<Haul> work = new OrderedWork<>(team, haul -> {
            write(haul, out);
            progress.update(++games);
        })) {
            for (InputFile input : inputs) {
                try (PgnReader reader = PgnReader.open(input, written.dialect(), err::println)) {
                    for (PgnGame next = reader.next(); next != null; next = reader.next()) {
                        PgnGame game = next;
                        work.submit(analyst -> new Haul(game, new PuzzleFinder(analyst).in(game)));
                    }
                }
            }
            work.finish();
        }
        if (games == 0) {
            throw new IOException("no game could be read, so no puzzles were written");
        }
    }

    private void write(Haul haul, OutputStream out) throws IOException {
        String url = haul.game()
                .tag("Site")
                .filter(site -> site.startsWith("http"))
                .map(Excerpt::printable)
                .orElse("");
        for (Card puzzle : haul.puzzles()) {
            if (found.add(puzzle.id())) {
                out.write((PuzzleCsv.row(puzzle, url) + "\n").getBytes(UTF_8));
            }
        }
        out.flush();
    }
}
