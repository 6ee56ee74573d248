package kancil.eval.classical;

/**
 * A named table of weights. This is a record because the JIT folds the fields of a constant record into the code.
 *
 * @param offset where the table starts among all the weights
 */
record Term(String name, Role role, int offset, int rows, int columns) {
    /** How a term enters the {@link Formula}. */
    enum Role {
        /** Added to the score. */
        BONUS,
        /** Added to the danger that a side brings to the enemy king. */
        DANGER,
        /** Multiplies the whole score. */
        SCALE
    }

    int end() {
        return offset + rows * columns;
    }

    boolean contains(int weight) {
        return weight >= offset && weight < end();
    }

    int index(int row, int column) {
        return row * columns + column;
    }
}
