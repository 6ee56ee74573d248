import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kancil.board.Setup;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.NetworkFile;
import kancil.eval.nnue.NeuralEvaluator;
import kancil.eval.policy.PolicyFile;
import kancil.notation.Fen;
import kancil.train.datagen.Openings;
import kancil.train.policy.PolicyTrainer;

/**
 * Trains the policy from the shipped network: {@code java --add-modules jdk.incubator.vector -cp target/kancil.jar
 * bench/policy/Train.java FENS POSITIONS OUT}.
 */
final class Train {
    private static final float FIRST_RATE = 0.008f;
    private static final int CHESS960_PERCENT = 3;
    private static final int REPORTS = 20;
    private static final long SEED = 1;

    private Train() {}

    public static void main(String[] arguments) throws IOException {
        List<Setup> starts = Files.readAllLines(Path.of(arguments[0])).stream()
                .map(line -> Fen.parse(line).setup())
                .toList();
        Openings openings = new Openings(starts, CHESS960_PERCENT, 0);
        NeuralEvaluator teacher = new NeuralEvaluator(NetworkFile.shipped(), Kernel.best());
        PolicyTrainer trainer = new PolicyTrainer(openings, teacher, SEED);
        long stepsPerReport = Long.parseLong(arguments[1]) / PolicyTrainer.BATCH / REPORTS;
        for (int report = 0; report < REPORTS; report++) {
            double loss = 0;
            for (long step = 0; step < stepsPerReport; step++) {
                loss += trainer.step(FIRST_RATE * (1 - (report + (float) step / stepsPerReport) / REPORTS));
            }
            System.out.printf("%d of %d: loss %.5f%n", report + 1, REPORTS, loss / stepsPerReport);
        }
        PolicyFile.write(trainer.weights(), Path.of(arguments[2]));
    }
}
