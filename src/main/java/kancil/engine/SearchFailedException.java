package kancil.engine;

/** A study whose result cannot be trusted. A notice has named the fault. */
public final class SearchFailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SearchFailedException() {
        super("a position could not be searched");
    }
}
