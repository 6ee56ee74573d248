package kancil.console.view;

import java.io.IOException;
import java.util.List;

/** Where the game is shown. Only the game's thread calls it. */
public interface View {
    /** Shows lines that belong together. They hold no control characters. */
    void print(List<String> lines);

    /** Tells how the game stands now. */
    void show(Scene scene);

    /** Tells what share of a long command is done. 1 ends it. */
    void progress(double share);

    /** Tells that a line of input is about to be obeyed. */
    void onLineEntered(String line);

    /** Tells that the last line of input has had its answer. */
    default void invite(String prompt) {}

    /** Tells whether the board stays in sight, so that it need not be printed. */
    boolean isGraphic();

    /** Ends the display, and leaves the terminal as it was found. */
    void close() throws IOException;
}
