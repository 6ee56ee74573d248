/** Finds the tables in folders, and parses each file into its sections. */
@NullMarked
package kancil.syzygy.table;

import org.jspecify.annotations.NullMarked;
