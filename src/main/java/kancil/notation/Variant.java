package kancil.notation;

/** The rules are the same for both; they differ in how castling and its rights are spelled. */
public enum Variant {
    STANDARD,
    CHESS960
}
