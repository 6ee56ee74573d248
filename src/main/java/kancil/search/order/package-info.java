/** Move picking, and the histories that the search learns as it goes. */
@NullMarked
package kancil.search.order;

import org.jspecify.annotations.NullMarked;
