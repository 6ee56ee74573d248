package kancil.notation;

/** Text that does not name exactly one legal move. */
public final class MoveException extends NotationException {
    private static final long serialVersionUID = 1;

    /** What is wrong with the text. */
    public enum Kind {
        MALFORMED,
        ILLEGAL,
        AMBIGUOUS
    }

    private final Kind kind;

    public MoveException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
