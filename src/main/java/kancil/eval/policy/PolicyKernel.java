package kancil.eval.policy;

import kancil.eval.nnue.VectorModule;

/** The policy's inner loops. Sums wrap around in 16 bits, so every kernel gives the same numbers. */
public interface PolicyKernel {
    static PolicyKernel best() {
        return VectorModule.instantiate(PolicyKernel.class, "kancil.eval.policy.VectorPolicyKernel")
                .orElseGet(PolicyKernel::scalar);
    }

    static PolicyKernel scalar() {
        return new ScalarPolicyKernel();
    }

    /** Writes a row of sums for each origin, which include the position's. */
    void sumOrigins(short[] weights, PolicyInputs inputs, short[] sums);

    /** Writes each move's neurons above zero, times their output weights. */
    void rate(short[] weights, PolicyInputs inputs, short[] sums, int[] ratings);
}
