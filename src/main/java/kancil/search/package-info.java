/** What callers of a search see: limits, reports, scores, the listener and the control. */
@NullMarked
package kancil.search;

import org.jspecify.annotations.NullMarked;
