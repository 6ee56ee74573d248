package kancil.syzygy;

/** The part of a table for one side to move and, if there are pawns, one file of the leading pawn. */
record Section(int sideToMove, IndexLayout layout, Values values, DistanceScale scale) {}
