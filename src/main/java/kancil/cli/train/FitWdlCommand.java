package kancil.cli.train;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import kancil.cli.option.Usage;
import kancil.search.WinModel;
import kancil.train.data.DataReader;
import kancil.train.wdl.Calibration;
import kancil.train.wdl.Observation;
import kancil.train.wdl.WinModelFit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "fit-wdl",
        description = "Fit the win/draw/loss model to half of some self-play games, and check it on the other half.")
public final class FitWdlCommand implements Callable<Integer> {
    /** More games would only make the fit slow. */
    private static final int MAX_GAMES = 20_000;

    private static final int LEAST_GAMES = 20;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "DATA",
            description = "Self-play games from datagen or import; the first " + MAX_GAMES + " are used.")
    private Path data;

    @Override
    public Integer call() throws IOException {
        Usage.require(
                spec,
                !DataReader.hasBranches(data),
                data + " was made with --branches, so its results belong to other moves");
        List<Observation> fitted = new ArrayList<>();
        List<List<Observation>> heldOut = new ArrayList<>();
        try (DataReader reader = DataReader.open(data)) {
            for (int index = 0; index < Math.min(MAX_GAMES, reader.games()); index++) {
                List<Observation> game = new ArrayList<>();
                reader.visit(
                        index,
                        (board, score, halfPoints) ->
                                game.add(new Observation(score, WinModel.material(board), halfPoints)));
                if (index % 2 == 0) {
                    fitted.addAll(game);
                } else {
                    heldOut.add(game);
                }
            }
        }
        if (fitted.isEmpty() || heldOut.size() < LEAST_GAMES / 2) {
            throw new IOException(data + " has too few games: a fit needs " + LEAST_GAMES);
        }
        WinModel model = WinModelFit.to(fitted);
        PrintWriter out = spec.commandLine().getOut();
        Calibration.table(model, heldOut).forEach(out::println);
        out.println(model);
        return 0;
    }
}
