package kancil.cli.check;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import kancil.board.Board;
import kancil.board.Perft;
import kancil.cli.option.DialectOptions;
import kancil.cli.option.PositiveInt;
import kancil.io.InputFile;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.notation.PerftSuite;
import kancil.notation.Variant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "perft", description = "Count the positions DEPTH plies ahead, or check a suite of such counts.")
public final class PerftCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DEPTH", arity = "0..1", description = "Plies to look ahead.")
    private @Nullable Integer depth;

    @Option(names = "--fen", paramLabel = "FEN", description = "The position; the start position by default.")
    private String fen = Fen.STANDARD;

    @Option(names = "--chess960", description = "Read KQkq as the outermost rooks, and print castling as e1h1.")
    private boolean chess960;

    @Option(names = "--divide", description = "Also print the count below each move.")
    private boolean divide;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "Default: ${DEFAULT-VALUE}.")
    private int threads = 1;

    @Option(names = "--suite", paramLabel = "FILE", description = "Lines of 'FEN ;D1 20 ;D2 400 ...' to check.")
    private @Nullable InputFile suite;

    @Mixin
    private DialectOptions written;

    @Option(names = "--max-nodes", paramLabel = "N", description = "Skip a suite's counts above N.")
    private long maxNodes = Long.MAX_VALUE;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        if (suite != null && depth == null) {
            return check(suite, out);
        }
        if (suite != null || depth == null || depth < 0 || depth > Perft.MAX_DEPTH) {
            throw new ParameterException(
                    spec.commandLine(), "Give either a DEPTH from 0 to " + Perft.MAX_DEPTH + " or --suite FILE");
        }
        out.println("Nodes searched: " + count(Fen.parse(fen, variant()), depth, out));
        return 0;
    }

    private int check(InputFile file, PrintWriter out) throws IOException {
        int right = 0;
        int wrong = 0;
        int skipped = 0;
        for (PerftSuite.Count expected : PerftSuite.read(file, written.dialect(), variant())) {
            if (expected.leaves() > maxNodes) {
                skipped++;
                continue;
            }
            long leaves = count(expected.board(), expected.depth(), out);
            if (leaves == expected.leaves()) {
                right++;
            } else {
                wrong++;
                out.println(file + ":" + expected.line() + ": depth " + expected.depth() + " gives " + leaves + ", not "
                        + expected.leaves());
            }
        }
        out.println(right + " right, " + wrong + " wrong, " + skipped + " skipped");
        return wrong == 0 ? 0 : ExitCode.SOFTWARE;
    }

    private long count(Board board, int plies, PrintWriter out) {
        if (plies == 0 || (threads == 1 && !divide)) {
            return Perft.count(board, plies);
        }
        List<Perft.Branch> branches = Perft.divide(board, plies, Math.min(threads, board.legalMoves().length + 1));
        if (divide) {
            branches.forEach(
                    branch -> out.println(CoordinateMoves.format(branch.move(), variant()) + ": " + branch.leaves()));
        }
        return branches.stream().mapToLong(Perft.Branch::leaves).sum();
    }

    private Variant variant() {
        return chess960 ? Variant.CHESS960 : Variant.STANDARD;
    }
}
