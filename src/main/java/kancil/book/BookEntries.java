package kancil.book;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A book's entries, open for reading. */
interface BookEntries extends Closeable {
    /** Far above the 218 moves that a position can have, since joined books may repeat a move. */
    int MOST_PER_POSITION = 1000;

    long count();

    BookEntry get(long index) throws IOException;

    /** Returns the entries of one position, up to {@link #MOST_PER_POSITION}. */
    default List<BookEntry> find(long key) throws IOException {
        long low = 0;
        long high = count();
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (Long.compareUnsigned(get(middle).key(), key) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        List<BookEntry> found = new ArrayList<>();
        long end = Math.min(count(), low + MOST_PER_POSITION);
        for (long index = low; index < end && get(index).key() == key; index++) {
            found.add(get(index));
        }
        return found;
    }
}
