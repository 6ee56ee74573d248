package kancil.train.network;

import java.util.List;

/** The optimiser: each parameter steps by its recent gradient over that gradient's recent size, and decays a little. */
public final class AdamW {
    private static final float MOMENTUM_KEPT = 0.9f;
    private static final float VARIANCE_KEPT = 0.999f;
    private static final float WEIGHT_DECAY = 0.01f;

    /** Small against gradients that are summed over a batch, not averaged. */
    private static final float EPSILON = 1e-5f;

    /** Keeps the moments of unused inputs from decaying into denormal floats, which are slow. */
    private static final float FLOOR = 1e-15f;

    /** A full board of such weights still fits the engine's 16-bit accumulator. */
    private static final float LARGEST_WEIGHT = 1.98f;

    final float[] momentum;
    final float[] variance;

    private final float[] parameters;

    public AdamW(float[] parameters) {
        this.parameters = parameters;
        momentum = new float[parameters.length];
        variance = new float[parameters.length];
    }

    /** Takes step {@code number}, counted from 1, for the parameters in a range. The first thread's gradients become the sum. */
    public void step(List<float[]> gradientsByThread, int from, int to, float rate, long number) {
        float[] gradients = gradientsByThread.get(0);
        for (float[] more : gradientsByThread.subList(1, gradientsByThread.size())) {
            for (int index = from; index < to; index++) {
                gradients[index] += more[index];
            }
        }
        // Both moments start at zero, and so are too small at first.
        double correction = Math.sqrt(1 - Math.pow(VARIANCE_KEPT, (double) number))
                / (1 - Math.pow(MOMENTUM_KEPT, (double) number));
        track(gradients, from, to);
        descend(from, to, (float) (rate * correction), 1 - rate * WEIGHT_DECAY);
    }

    // Two short loops, which the JIT vectorises where it would not one long one.
    private void track(float[] gradients, int from, int to) {
        for (int index = from; index < to; index++) {
            float gradient = gradients[index] + FLOOR;
            momentum[index] = MOMENTUM_KEPT * momentum[index] + (1 - MOMENTUM_KEPT) * gradient;
            variance[index] = VARIANCE_KEPT * variance[index] + (1 - VARIANCE_KEPT) * gradient * gradient;
        }
    }

    private void descend(int from, int to, float rate, float kept) {
        for (int index = from; index < to; index++) {
            float moved =
                    kept * parameters[index] - rate * momentum[index] / ((float) Math.sqrt(variance[index]) + EPSILON);
            parameters[index] = Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, moved));
        }
    }
}
