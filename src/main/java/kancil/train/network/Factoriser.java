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
    /** Pooling is slow enough to be done for several steps at once. */
    private static final int STEPS_PER_POOLING = 8;

    private final List<Family> families = new ArrayList<>();
    private final float pooling;

    /** {@code pooling} is a weight decay that draws each row to its family's mean, where plain decay draws it to zero. */
    Factoriser(Shape shape, float pooling) {
        this.pooling = pooling;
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
            Family family = families.get(index);
            family.step(parameters, gradients, rate);
            if (pooling > 0 && family.steps % STEPS_PER_POOLING == 0) {
                family.pool(parameters, (float) Math.exp(-STEPS_PER_POOLING * rate * pooling));
            }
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
            sumOverMembers(gradients, gradientSum);
            Arrays.fill(shift, 0);
            optimiser.step(List.of(gradientSum), 0, shift.length, rate, ++steps);
            shiftMembers(parameters);
        }

        /** Keeps a share of each row's difference from the mean. What the data does not renew was only noise. */
        void pool(float[] parameters, float kept) {
            sumOverMembers(parameters, shift);
            scale(shift, 0, (1 - kept) / members);
            for (int member = 0; member < members; member++) {
                scale(parameters, start + member * stride, kept);
            }
            shiftMembers(parameters);
        }

        private void sumOverMembers(float[] values, float[] sum) {
            Arrays.fill(sum, 0);
            for (int member = 0; member < members; member++) {
                kernel.add(sum, 0, values, start + member * stride, sum.length);
            }
        }

        private void shiftMembers(float[] parameters) {
            for (int member = 0; member < members; member++) {
                kernel.add(parameters, start + member * stride, shift, 0, shift.length);
            }
        }

        private void scale(float[] values, int from, float factor) {
            for (int index = from; index < from + shift.length; index++) {
                values[index] *= factor;
            }
        }
    }
}
