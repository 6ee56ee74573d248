/** The proof-number search for mates, which runs between the iterations of the main search. */
@NullMarked
package kancil.search.mate;

import org.jspecify.annotations.NullMarked;
