package kancil.board;

/** A setup that cannot be played. The message is fit to show to a user. */
public final class IllegalPositionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Why a setup cannot be played. */
    public enum Reason {
        NO_WHITE_KING("no white king"),
        NO_BLACK_KING("no black king"),
        TOO_MANY_KINGS("a side has more than one king"),
        PAWN_ON_BACK_RANK("a pawn stands on the first or last rank"),
        WAITING_SIDE_IN_CHECK("the side not to move is in check");

        private final String description;

        Reason(String description) {
            this.description = description;
        }
    }

    private final Reason reason;

    IllegalPositionException(Reason reason) {
        super(reason.description);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
