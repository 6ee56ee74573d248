/** One node of the search: pruning, reductions, extensions and quiescence. */
@NullMarked
package kancil.search.tree;

import org.jspecify.annotations.NullMarked;
