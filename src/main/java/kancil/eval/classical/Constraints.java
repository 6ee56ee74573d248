package kancil.eval.classical;

/** What a tuner must know about each weight, by its index. */
public final class Constraints {
    private Constraints() {}

    /** Tells whether a weight is the value of a piece. */
    public static boolean isMaterial(int index) {
        return Terms.MATERIAL.contains(index);
    }

    /** Tells whether a weight is a scale, which lies between 0 and {@link Formula#FULL_SCALE}. */
    public static boolean isScale(int index) {
        return Terms.ALL.stream().anyMatch(term -> term.role() == Term.Role.SCALE && term.contains(index));
    }

    /**
     * Tells whether a weight must stay zero. A piece's usual mobility is worth nothing, so that all of its
     * value lies in the terms that the lazy exit counts.
     */
    public static boolean isFixed(int index) {
        return isMiddle(index, Terms.KNIGHT_MOBILITY)
                || isMiddle(index, Terms.BISHOP_MOBILITY)
                || isMiddle(index, Terms.ROOK_MOBILITY)
                || isMiddle(index, Terms.QUEEN_MOBILITY);
    }

    private static boolean isMiddle(int index, Term term) {
        return index == term.offset() + (term.columns() - 1) / 2;
    }
}
