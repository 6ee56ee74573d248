package kancil.cli.book;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import kancil.book.BookBuilder;
import kancil.cli.option.DialectOptions;
import kancil.cli.option.PositiveInt;
import kancil.cli.option.Usage;
import kancil.io.Count;
import kancil.io.InputFile;
import kancil.io.OutputFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "build", description = "Build a book from games.")
public final class BookBuildCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "IN.pgn", arity = "1..*", description = "The games. Broken ones are reported and skipped.")
    private List<InputFile> inputs;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.bin",
            required = true,
            description = "The book to write.")
    private OutputFile output;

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

    @Option(names = "--variations", description = "Take side lines too, as a repertoire has them.")
    private boolean variations;

    @Mixin
    private DialectOptions written;

    @Override
    public Integer call() throws IOException {
        for (InputFile input : inputs) {
            Usage.require(spec, !output.replaces(input), "The book would replace its own input, " + input);
        }
        Usage.require(spec, !merge || output.file().isPresent(), "--merge needs a file to merge into");
        PrintWriter err = spec.commandLine().getErr();
        OptionalInt plies = maxPly == null ? OptionalInt.empty() : OptionalInt.of(maxPly);
        try (BookBuilder builder = new BookBuilder(plies, minGames, variations)) {
            for (InputFile input : inputs) {
                builder.add(input, written.dialect(), err::println);
            }
            long moves = merge ? builder.mergeInto(output.file().orElseThrow()) : builder.write(output);
            if (builder.variationsLeftOut() > 0) {
                err.println(Count.of(builder.variationsLeftOut(), "side line") + " left out; --variations takes them");
            }
            Usage.besides(output, spec)
                    .println(output + ": " + moves + " moves; " + builder.games() + " games read, " + builder.skipped()
                            + " skipped");
        }
        return 0;
    }
}
