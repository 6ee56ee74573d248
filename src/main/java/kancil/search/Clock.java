package kancil.search;

/**
 * The clock of the side to move.
 *
 * @param remainingMillis zero or less means "move now"
 * @param movesToGo the moves until more time is given, or 0 if none will be
 */
public record Clock(long remainingMillis, long incrementMillis, int movesToGo) {}
