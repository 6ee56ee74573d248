/** What the terminal game shows, and how it looks as plain text. */
@NullMarked
package kancil.console.view;

import org.jspecify.annotations.NullMarked;
