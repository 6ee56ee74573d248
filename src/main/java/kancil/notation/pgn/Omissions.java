package kancil.notation.pgn;

/** Is told of text that is no fault, but that is left out of the games, and so would not be written back. */
@FunctionalInterface
interface Omissions {
    void note(int line, String what);
}
