/** The subcommands for opening books. */
@NullMarked
package kancil.cli.book;

import org.jspecify.annotations.NullMarked;
