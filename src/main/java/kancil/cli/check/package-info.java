/** The subcommands that count nodes, to check the engine and time it. */
@NullMarked
package kancil.cli.check;

import org.jspecify.annotations.NullMarked;
