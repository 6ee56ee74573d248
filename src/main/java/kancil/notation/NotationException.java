package kancil.notation;

/** Text that does not say what it should. The message names the cause and is fit to show to a user. */
public class NotationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public NotationException(String message) {
        super(message);
    }
}
