package kancil.cli.train;

import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import kancil.board.Board;
import kancil.cli.option.DialectOptions;
import kancil.cli.option.PositiveInt;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.io.InputFile;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.train.datagen.OpeningFile;
import kancil.train.datagen.Openings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = GenfensCommand.NAME, description = "Print varied openings for OpenBench's data generation.")
public final class GenfensCommand implements Callable<Integer> {
    static final String NAME = "genfens";

    private static final String NO_BOOK = "None";
    private static final int LEAST_DRAWN = 1000;
    private static final int MOST_DRAWN = 10_000;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "N", converter = PositiveInt.class, description = "How many.")
    private int count;

    // OpenBench's seeds are unsigned, so they may not fit a long.
    @Option(names = "seed", paramLabel = "S", description = "Default: ${DEFAULT-VALUE}.")
    private BigInteger seed = BigInteger.ONE;

    @Option(
            names = "book",
            paramLabel = "FILE",
            description = "Start near these EPD positions, or the ends of these PGN games. Default: " + NO_BOOK + ".")
    private @Nullable InputFile book;

    @Mixin
    private DialectOptions written;

    /** OpenBench gives the whole command as one argument, and then {@code quit} as another. */
    public static String[] withWordsParted(String[] args) {
        return args.length > 0 && args[0].startsWith(NAME + " ")
                ? args[0].strip().split(" +", -1)
                : args;
    }

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        Openings openings = new Openings(
                book == null || book.toString().equals(NO_BOOK)
                        ? List.of()
                        : OpeningFile.sample(
                                book,
                                written.dialect(),
                                Math.min(MOST_DRAWN, LEAST_DRAWN + count),
                                seed.longValue(),
                                err::println),
                0);
        SplittableRandom random = new SplittableRandom(seed.longValue());
        try (Engine judge = new Engine(err::println)) {
            judge.setValue(Options.HASH, 1);
            for (int printed = 0; printed < count; printed++) {
                Board board = openings.pickUndecided(random, judge);
                String fen =
                        Variant.neededBy(board) == Variant.CHESS960 ? Fen.formatShredder(board) : Fen.format(board);
                spec.commandLine().getOut().println("info string genfens " + fen);
            }
        }
        return 0;
    }
}
