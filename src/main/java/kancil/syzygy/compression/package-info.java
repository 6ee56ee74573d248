/** Unpacks the value that a table stores at an index. */
@NullMarked
package kancil.syzygy.compression;

import org.jspecify.annotations.NullMarked;
