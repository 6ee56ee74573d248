/** The subcommands that study positions and games. */
@NullMarked
package kancil.cli.study;

import org.jspecify.annotations.NullMarked;
