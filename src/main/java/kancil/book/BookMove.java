package kancil.book;

/** A legal move that a book offers, and how strongly: the weight is at least 1. */
public record BookMove(int move, int weight) {}
