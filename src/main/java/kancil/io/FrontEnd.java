package kancil.io;

/** One language that the engine can be spoken to in. One thread feeds it lines; only notices come from others. */
public interface FrontEnd {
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
