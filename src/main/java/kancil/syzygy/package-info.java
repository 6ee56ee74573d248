/**
 * Probes Ronald de Man's Syzygy endgame tables. {@link kancil.syzygy.Tablebases} finds the files, a {@link
 * kancil.syzygy.Prober} answers for one position, and {@link kancil.syzygy.RootRanking} chooses among moves.
 *
 * <p>Below them, {@code table} parses a file, {@code index} numbers a position, {@code compression} unpacks the value
 * at that number, and {@code file} reads the bytes.
 *
 * <p>The format has no specification. We learnt it from Fathom (https://github.com/jdart1/Fathom, MIT licence), by
 * Ronald de Man, basil00 and Jon Dart.
 */
@NullMarked
package kancil.syzygy;

import org.jspecify.annotations.NullMarked;
