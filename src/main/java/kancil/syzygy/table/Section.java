package kancil.syzygy.table;

import kancil.syzygy.compression.Values;
import kancil.syzygy.index.IndexLayout;

/** The part of a table for one side to move and, if there are pawns, one file of the leading pawn. */
public record Section(int sideToMove, IndexLayout layout, Values values, DistanceScale scale) {}
