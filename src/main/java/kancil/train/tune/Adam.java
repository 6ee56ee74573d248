package kancil.train.tune;

/** Gradient descent with a step for each parameter that suits the size of its gradients (Kingma and Ba). */
final class Adam {
    private static final double MEAN_DECAY = 0.9;
    private static final double SQUARE_DECAY = 0.999;
    private static final double EPSILON = 1e-12;

    private final double[] parameters;
    private final double[] means;
    private final double[] squares;
    private int steps;

    /** Makes an optimiser that changes these parameters in place. */
    Adam(double[] parameters) {
        this.parameters = parameters;
        means = new double[parameters.length];
        squares = new double[parameters.length];
    }

    void step(double[] gradient, double rate) {
        steps++;
        double meanFill = 1 - Math.pow(MEAN_DECAY, steps);
        double squareFill = 1 - Math.pow(SQUARE_DECAY, steps);
        for (int at = 0; at < parameters.length; at++) {
            means[at] = MEAN_DECAY * means[at] + (1 - MEAN_DECAY) * gradient[at];
            squares[at] = SQUARE_DECAY * squares[at] + (1 - SQUARE_DECAY) * gradient[at] * gradient[at];
            parameters[at] -= rate * means[at] / meanFill / (Math.sqrt(squares[at] / squareFill) + EPSILON);
        }
    }
}
