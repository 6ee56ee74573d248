/** Flags and checks that several subcommands share. */
@NullMarked
package kancil.cli.option;

import org.jspecify.annotations.NullMarked;
