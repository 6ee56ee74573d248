package kancil.acceptance;

import static kancil.support.Acceptance.kancil;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kancil.board.Board;
import kancil.board.Outcome;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.search.Limits;
import kancil.support.Acceptance;
import kancil.support.Acceptance.Finished;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The neural evaluation from end to end, through the bare jar. */
class TrainingChainIT {
    @Test
    void aNetworkTrainedOnStockfishLabelsLoadsAndBeatsAnUntrainedOne(@TempDir Path folder) throws Exception {
        Path data = folder.resolve("small.kdata");
        Path trained = folder.resolve("trained.knet");
        Path untrained = folder.resolve("untrained.knet");
        succeed(kancil(
                "datagen",
                "-o",
                data,
                "--positions",
                150_000,
                "--teacher",
                "stockfish",
                "--scale",
                1.6,
                "--depth",
                1,
                "--branches",
                4,
                "--pipeline",
                16,
                "--threads",
                2,
                "--openings",
                Acceptance.data("openings/unbalanced-UHO_4060_v4.epd")));
        succeed(kancil(
                "train", data, "-o", trained, "--width", 32, "--output-buckets", 1, "--batch", 1024, "--epochs", 8));
        succeed(kancil("train", data, "-o", untrained, "--width", 32, "--epochs", 0.001));

        String commands = "setoption name EvalFile value " + trained + "\nisready\ngo depth 6\n";
        assertThat(Acceptance.run(kancil(), commands).out())
                .contains("info string neural evaluation (768x1 -> 32)x2 -> 1x1, vector kernel")
                .containsPattern("bestmove [a-h][12][a-h][34]");
        assertThat(play(trained, untrained)).isEqualTo(Outcome.WHITE_MATES);
    }

    @Test
    void everyKernelGivesOneBenchSignature() throws Exception {
        List<String> signatures = new ArrayList<>();
        for (String flag : List.of("-Dbare", "-XX:UseAVX=2", "-XX:UseAVX=0", "-Dkancil.vector=false")) {
            List<String> command = kancil("bench", 7);
            command.addAll(1, List.of("-XX:+IgnoreUnrecognizedVMOptions", flag));
            signatures.add(succeed(command).out().split(" ")[0]);
        }
        assertThat(signatures).containsOnly(signatures.get(0)).allMatch(nodes -> nodes.matches("[0-9]{4,}"));
    }

    @Test
    void withoutTheManifestTheScalarKernelPlaysAndSaysSo() throws Exception {
        List<String> command =
                List.of(Acceptance.java(), "-cp", Acceptance.jar().toString(), "kancil.cli.Launcher");
        assertThat(Acceptance.run(command, "isready\ngo depth 3\n").out()).contains("scalar kernel", "bestmove");
    }

    private static Outcome play(Path whiteNetwork, Path blackNetwork) {
        Board board = Board.standard();
        try (Engine white = new Engine(System.err::println);
                Engine black = new Engine(System.err::println)) {
            white.set(Options.EVAL_FILE, whiteNetwork.toString());
            black.set(Options.EVAL_FILE, blackNetwork.toString());
            while (Outcome.of(board).isEmpty()) {
                board.make((board.ply() % 2 == 0 ? white : black)
                        .search(board, Limits.NONE.withNodes(5000))
                        .bestMove());
            }
        }
        return Outcome.of(board).orElseThrow();
    }

    private static Finished succeed(List<String> command) throws Exception {
        Finished run = Acceptance.run(command, "");
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run;
    }
}
