package kancil.search;

/**
 * Which root move the main thread is searching.
 *
 * @param number its place in this iteration, from 1
 * @param total the number of root moves
 */
public record RootProgress(int depth, int move, int number, int total) {}
