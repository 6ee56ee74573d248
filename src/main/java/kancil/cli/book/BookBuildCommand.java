package kancil.cli.book;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import kancil.book.BookBuilder;
import kancil.cli.option.PositiveInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "build", description = "Build a book from the main lines of games.")
public final class BookBuildCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "IN.pgn", arity = "1..*", description = "The games. Broken ones are reported and skipped.")
    private List<Path> inputs;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.bin",
            required = true,
            description = "The book to write.")
    private Path output;

    @Option(
            names = "--max-ply",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "Read only the first N plies of each game. Default: check whole games, and take "
                    + BookBuilder.DEFAULT_MAX_PLY + ".")
    private @Nullable Integer maxPly;

    @Option(
            names = "--min-games",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "Keep the moves played in at least N games. Default: ${DEFAULT-VALUE}.")
    private int minGames = BookBuilder.DEFAULT_MIN_GAMES;

    @Option(names = "--merge", description = "Add to the book in OUT.bin instead of replacing it.")
    private boolean merge;

    private int skipped;

    @Override
    public Integer call() throws IOException {
        for (Path input : inputs) {
            if (Files.exists(output) && Files.isSameFile(input, output)) {
                throw new ParameterException(spec.commandLine(), "The book would replace its own input, " + input);
            }
        }
        OptionalInt plies = maxPly == null ? OptionalInt.empty() : OptionalInt.of(maxPly);
        try (BookBuilder builder = new BookBuilder(plies, minGames)) {
            for (Path input : inputs) {
                builder.add(input, this::report);
            }
            long moves = merge ? builder.mergeInto(output) : builder.write(output);
            PrintWriter out = spec.commandLine().getOut();
            out.println(output + ": " + moves + " moves; " + builder.games() + " games read, " + skipped + " skipped");
        }
        return 0;
    }

    private void report(String problem) {
        skipped++;
        spec.commandLine().getErr().println(problem);
    }
}
