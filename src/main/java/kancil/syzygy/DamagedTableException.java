package kancil.syzygy;

/** A file that breaks the format. The message completes the sentence "The file is damaged: ...". */
final class DamagedTableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    DamagedTableException(String reason) {
        super(reason);
    }

    static void require(boolean sound, String reason) {
        if (!sound) {
            throw new DamagedTableException(reason);
        }
    }
}
