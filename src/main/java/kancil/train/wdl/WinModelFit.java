package kancil.train.wdl;

import java.util.List;
import kancil.search.WinModel;

/** Finds the model that best predicts the observed results, by ever smaller steps in one parameter at a time. */
public final class WinModelFit {
    private static final double FIRST_VALUE = 128;
    private static final int FIRST_STEP = 64;

    private WinModelFit() {}

    public static WinModel to(List<Observation> observations) {
        double[] values = {FIRST_VALUE, FIRST_VALUE, FIRST_VALUE, FIRST_VALUE};
        double least = error(values, observations);
        int step = FIRST_STEP;
        while (step > 0) {
            double before = least;
            for (int trial = 0; trial < 2 * values.length; trial++) {
                double[] changed = values.clone();
                changed[trial / 2] += trial % 2 == 0 ? step : -step;
                double error = changed[trial / 2] > 0 ? error(changed, observations) : least;
                if (error < least) {
                    least = error;
                    values = changed;
                }
            }
            step = least < before ? step : step / 2;
        }
        return model(values);
    }

    private static double error(double[] values, List<Observation> observations) {
        WinModel model = model(values);
        return observations.stream().mapToDouble(seen -> seen.error(model)).sum();
    }

    private static WinModel model(double[] values) {
        return new WinModel(values[0], values[1], values[2], values[3]);
    }
}
