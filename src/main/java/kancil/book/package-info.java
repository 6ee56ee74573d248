/** Opening books in Polyglot's format: reading, choosing a move, and building from games. */
@NullMarked
package kancil.book;

import org.jspecify.annotations.NullMarked;
