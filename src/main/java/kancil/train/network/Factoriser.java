package kancil.train.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kancil.board.Square;
import kancil.eval.nnue.Shape;

/**
 * Lets related rows learn from each other: a piece on its square in all king buckets, and a threat on all squares. Each
 * family takes a step of its own, by the sum of its rows' gradients, and every row of it moves by that step too. So
 * a rare row gets what the common ones have learnt, and the network needs no shared rows to fold in afterwards.
 */
final class Factoriser {
    private final List<Family> families = new ArrayList<>();

    Factoriser(Shape shape) {
        int bucketLength = Shape.INPUTS_PER_BUCKET * shape.width();
        int pieceLength = Square.COUNT * shape.width();
        for (int start = 0; start < bucketLength && shape.kingBuckets() > 1; start += pieceLength) {
            families.add(new Family(start, pieceLength, bucketLength, shape.kingBuckets()));
        }
        for (int threat = 0; threat < shape.threatInputsOnSquares() && shape.hasThreats(); threat += Square.COUNT) {
            families.add(new Family(shape.threatRow(threat), shape.threatWidth(), shape.threatWidth(), Square.COUNT));
        }
    }

    /** Takes a step for one thread's share of the families. */
    void step(float[] parameters, float[] gradients, float rate, int thread, int threads) {
        for (int index = thread; index < families.size(); index += threads) {
            families.get(index).step(parameters, gradients, rate);
        }
    }

    /** So many runs of parameters, a stride apart. A resumed run learns its moments anew, within a few steps. */
    private static final class Family {
        private final FloatKernel kernel = FloatKernel.vector();
        private final int start;
        private final int stride;
        private final int members;
        private final float[] shift;
        private final float[] gradientSum;
        private final AdamW optimiser;
        private long steps;

        Family(int start, int length, int stride, int members) {
            this.start = start;
            this.stride = stride;
            this.members = members;
            shift = new float[length];
            gradientSum = new float[length];
            optimiser = new AdamW(shift);
        }

        void step(float[] parameters, float[] gradients, float rate) {
            Arrays.fill(gradientSum, 0);
            Arrays.fill(shift, 0);
            for (int member = 0; member < members; member++) {
                kernel.add(gradientSum, 0, gradients, start + member * stride, shift.length);
            }
            optimiser.step(List.of(gradientSum), 0, shift.length, rate, ++steps);
            for (int member = 0; member < members; member++) {
                kernel.add(parameters, start + member * stride, shift, 0, shift.length);
            }
        }
    }
}
