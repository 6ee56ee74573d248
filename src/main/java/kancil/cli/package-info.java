/** The command line, and the only code that touches the standard streams. */
@NullMarked
package kancil.cli;

import org.jspecify.annotations.NullMarked;
