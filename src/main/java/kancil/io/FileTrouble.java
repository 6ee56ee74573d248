package kancil.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** Puts file errors into words: Java's commonest ones give only the file's name. */
public final class FileTrouble {
    private FileTrouble() {}

    public static String describe(IOException trouble) {
        String message = Objects.requireNonNullElse(trouble.getMessage(), trouble.toString());
        if (trouble instanceof NoSuchFileException) {
            return message + " does not exist";
        }
        if (trouble instanceof AccessDeniedException) {
            return "access to " + message + " is not allowed";
        }
        if (trouble instanceof NotDirectoryException || trouble instanceof FileAlreadyExistsException) {
            return message + " is a file, where a folder is needed";
        }
        return message;
    }

    /** Blames the user's file for a failure that names a hidden draft, or no file at all. */
    public static IOException writing(String name, IOException trouble) {
        String reason = trouble instanceof FileSystemException failure ? failure.getReason() : trouble.getMessage();
        if (reason == null) {
            reason = trouble instanceof AccessDeniedException
                    ? "its folder is write-protected"
                    : trouble.getClass().getSimpleName();
        }
        return new IOException(name + " cannot be written: " + reason, trouble);
    }
}
