/** File handling that several packages share. Knows nothing of chess. */
@NullMarked
package kancil.io;

import org.jspecify.annotations.NullMarked;
