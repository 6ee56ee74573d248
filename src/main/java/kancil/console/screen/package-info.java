/** The full-screen board. Only this package uses JLine, which is loaded only for a person at a terminal. */
@NullMarked
package kancil.console.screen;

import org.jspecify.annotations.NullMarked;
