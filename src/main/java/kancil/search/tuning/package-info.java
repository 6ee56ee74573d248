/** The numbers that games decide. */
@NullMarked
package kancil.search.tuning;

import org.jspecify.annotations.NullMarked;
