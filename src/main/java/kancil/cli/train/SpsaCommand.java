package kancil.cli.train;

import java.util.Locale;
import kancil.engine.Option;
import kancil.engine.Options;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "spsa", description = "List the search's tunable numbers as input for OpenBench's tuner.")
public final class SpsaCommand implements Runnable {
    /** At the end of a run, a trial moves a number by this part of its range. */
    private static final double STEPS_PER_RANGE = 20;

    /** A smaller step would round to no change. */
    private static final double LEAST_STEP = 0.5;

    private static final double FINAL_RATE = 0.002;

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        for (Option.Spin tunable : Options.tunables()) {
            double step = Math.max(LEAST_STEP, (tunable.greatest() - tunable.least()) / STEPS_PER_RANGE);
            spec.commandLine()
                    .getOut()
                    .printf(
                            Locale.ROOT,
                            "%s, int, %d, %d, %d, %s, %s%n",
                            tunable.name(),
                            tunable.defaultValue(),
                            tunable.least(),
                            tunable.greatest(),
                            step,
                            FINAL_RATE);
        }
    }
}
