package kancil.cli.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import kancil.cli.option.DialectOptions;
import kancil.io.InputFile;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.train.data.DataWriter;
import kancil.train.data.LabelledGame;
import kancil.train.datagen.ScoredGame;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "import", description = "Turn Kancil's games from OpenBench or a match runner into training data.")
public final class ImportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PGN", arity = "1..*", description = "Games with comments such as {+0.25/12}.")
    private List<InputFile> inputs;

    @Mixin
    private DialectOptions written;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "Created, or appended to.")
    private Path output;

    @Override
    public Integer call() throws IOException {
        try (DataWriter writer = DataWriter.open(output)) {
            long before = writer.games();
            for (InputFile input : inputs) {
                append(input, writer);
            }
            if (writer.games() == before) {
                throw new IOException("no finished game has a score in a comment such as {+0.25/12}");
            }
            spec.commandLine().getOut().println(output + " holds " + writer.summary());
        }
        return 0;
    }

    private void append(InputFile input, DataWriter writer) throws IOException {
        try (PgnReader games =
                PgnReader.open(input, written.dialect(), spec.commandLine().getErr()::println)) {
            for (PgnGame game = games.next(); game != null; game = games.next()) {
                Optional<LabelledGame> labelled = ScoredGame.labelled(game);
                if (labelled.isPresent()) {
                    writer.append(labelled.get());
                }
            }
        }
    }
}
