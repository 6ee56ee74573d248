package kancil.eval.policy;

import static kancil.eval.policy.PolicyInputs.ENTRIES;
import static kancil.eval.policy.PolicyInputs.OUTPUT;
import static kancil.eval.policy.PolicyInputs.POST_ROWS;
import static kancil.eval.policy.PolicyInputs.WIDTH;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The policy's kernel on the Vector API. It must use the same species as the network's kernel, which says why. */
final class VectorPolicyKernel implements PolicyKernel {
    private static final VectorSpecies<Short> SHORTS =
            ShortVector.SPECIES_PREFERRED.length() > WIDTH ? ShortVector.SPECIES_512 : ShortVector.SPECIES_PREFERRED;
    private static final int LANES = SHORTS.length();

    @Override
    public void sumOrigins(short[] weights, PolicyInputs inputs, short[] sums) {
        int[] position = inputs.position;
        int[] origins = inputs.origins;
        for (int lane = 0; lane < WIDTH; lane += LANES) {
            ShortVector shared = ShortVector.zero(SHORTS);
            for (int index = 0; index < inputs.positionRows; index++) {
                shared = shared.add(ShortVector.fromArray(SHORTS, weights, position[index] + lane));
            }
            for (int origin = 0; origin < inputs.originCount; origin++) {
                int entry = origin * ENTRIES;
                shared.add(ShortVector.fromArray(SHORTS, weights, origins[entry] + lane))
                        .add(ShortVector.fromArray(SHORTS, weights, origins[entry + 1] + lane))
                        .add(ShortVector.fromArray(SHORTS, weights, origins[entry + 2] + lane))
                        .add(ShortVector.fromArray(SHORTS, weights, origins[entry + 3] + lane))
                        .add(ShortVector.fromArray(SHORTS, weights, origins[entry + POST_ROWS] + lane))
                        .intoArray(sums, origin * WIDTH + lane);
            }
        }
    }

    @Override
    public void rate(short[] weights, PolicyInputs inputs, short[] sums, int[] ratings) {
        int[] moves = inputs.moves;
        for (int move = 0; move < inputs.moveCount; move++) {
            int entry = move * ENTRIES;
            ShortVector total = ShortVector.zero(SHORTS);
            for (int lane = 0; lane < WIDTH; lane += LANES) {
                total = ShortVector.fromArray(SHORTS, sums, moves[entry + POST_ROWS] + lane)
                        .add(ShortVector.fromArray(SHORTS, weights, moves[entry] + lane))
                        .add(ShortVector.fromArray(SHORTS, weights, moves[entry + 1] + lane))
                        .add(ShortVector.fromArray(SHORTS, weights, moves[entry + 2] + lane))
                        .add(ShortVector.fromArray(SHORTS, weights, moves[entry + 3] + lane))
                        .max((short) 0)
                        .mul(ShortVector.fromArray(SHORTS, weights, moves[entry] + OUTPUT + lane))
                        .add(total);
            }
            ratings[move] = total.reduceLanes(VectorOperators.ADD);
        }
    }
}
