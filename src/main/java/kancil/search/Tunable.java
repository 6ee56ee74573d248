package kancil.search;

/**
 * A number of the search that games decide, with the range worth trying. Held in a static final field it is a constant
 * to the JIT. The system property {@code kancil.NAME} overrides it for a match.
 */
record Tunable(String name, int get, int least, int greatest) {
    static Tunable of(String name, int value, int least, int greatest) {
        return new Tunable(
                name,
                Math.max(least, Math.min(greatest, Integer.getInteger("kancil." + name, value))),
                least,
                greatest);
    }
}
