/** The bytes of a table's file, mapped into memory and read within its bounds. */
@NullMarked
package kancil.syzygy.file;

import org.jspecify.annotations.NullMarked;
