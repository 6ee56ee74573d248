package kancil.syzygy.file;

/** A file that breaks the format. The message completes the sentence "The file is damaged: ...". */
public final class DamagedTableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DamagedTableException(String reason) {
        super(reason);
    }

    public static void require(boolean sound, String reason) {
        if (!sound) {
            throw new DamagedTableException(reason);
        }
    }
}
