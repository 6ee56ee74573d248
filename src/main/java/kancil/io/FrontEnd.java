package kancil.io;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One language that the engine can be spoken to in. One thread feeds it lines; only notices come from others. */
public interface FrontEnd {
    /**
     * Comes before the first line.
     *
     * @param presets commands in GNU Chess's words to obey first, if the language has them
     * @param quiet leaves out whatever is only there to greet or to help a person
     */
    default void start(List<String> presets, boolean quiet) {}

    /** Waits for the next line, and returns null at the end of the input. */
    default @Nullable String nextLine(LineReader in) throws IOException {
        return in.next();
    }

    /** Obeys a line of input, and returns false if it asks to quit. */
    boolean handle(String line);

    /** Hears of a line that could not be read, with as much of its start as tells what was lost. */
    void handleLost(String start, String reason);

    /** Shows one line of plain text to the user, in a form that the client cannot mistake for anything else. */
    void notice(String text);

    /** Waits for the answers that are owed and will come by themselves, because the input has ended. */
    void finish();

    /** Ends whatever it has asked of the engine, and prints nothing after returning. It is not used again. */
    void leave();
}
