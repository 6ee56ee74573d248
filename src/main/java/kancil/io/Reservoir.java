package kancil.io;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** An even sample of items that pass by once, of which any number may come. */
public final class Reservoir<T> {
    private final List<T> kept = new ArrayList<>();
    private final int size;
    private final RandomGenerator random;
    private long seen;
    private long slot;

    public Reservoir(int size, RandomGenerator random) {
        this.size = size;
        this.random = random;
    }

    /** Counts the next item and tells whether it is wanted, so that one that is not need never be read. */
    public boolean wantsNext() {
        seen++;
        slot = kept.size() < size ? kept.size() : random.nextLong(seen);
        return slot < size;
    }

    /** Takes the item that has just been wanted. */
    public void keep(T item) {
        if (slot == kept.size()) {
            kept.add(item);
        } else {
            kept.set((int) slot, item);
        }
    }

    public List<T> sample() {
        return List.copyOf(kept);
    }
}
