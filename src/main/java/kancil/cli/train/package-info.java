/** The subcommands that make data, fit the evaluators and serve OpenBench. */
@NullMarked
package kancil.cli.train;

import org.jspecify.annotations.NullMarked;
