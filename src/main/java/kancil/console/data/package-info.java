/** What is kept in the user's data folder. */
@NullMarked
package kancil.console.data;

import org.jspecify.annotations.NullMarked;
