package kancil.console.screen;

/**
 * A line for the game.
 *
 * @param isGesture whether a key or a click that browses stands for it, so that it is not shown
 */
record Input(String line, boolean isGesture) {
    static Input typed(String line) {
        return new Input(line, false);
    }

    static Input gesture(String line) {
        return new Input(line, true);
    }
}
