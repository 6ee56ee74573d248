package kancil.search.table;

import java.nio.LongBuffer;
import java.util.Arrays;
import kancil.board.Move;

/**
 * Remembers searched positions for all threads, without locks.
 *
 * <p>A bucket is three entries and one word of their three checks. A check mixes the key with the entry, so when
 * threads race, an entry and a check that do not belong together read as a miss. That loses an entry, which is
 * accepted; the rare false match is survived because a table move is tested for legality.
 */
public final class TranspositionTable {
    private static final int ENTRIES = 3;
    private static final int BUCKET_SHIFT = 2;
    private static final int BUCKET_WORDS = 1 << BUCKET_SHIFT;
    static final int BUCKET_BYTES = Long.BYTES * BUCKET_WORDS;

    public static final int ENTRIES_PER_MEGABYTE = (1 << 20) / BUCKET_BYTES * ENTRIES;

    private static final int CHECK_BITS = 21;
    private static final int CHECK_MASK = (1 << CHECK_BITS) - 1;
    private static final long MIXER = 0x9e3779b97f4a7c15L;

    /**
     * 2^24 buckets make 512 MB. One array could not hold a large table, and small ones would waste much of the heap: each
     * spills into one more of the collector's regions, of up to 32 MB.
     */
    private static final int SEGMENT_SHIFT = 24;

    /** With the array's 16-byte header, these spare words keep each bucket within one cache line. */
    private static final int PADDING = 2;

    private static final int DEPTH_PER_AGE = 6;
    private static final int MATE_WORTH = 4;
    private static final int REPLACEMENT_MARGIN = 3;
    private static final int PV_REPLACEMENT_MARGIN = 2;
    private static final int SAMPLED_BUCKETS = 1000;

    private final long[][] segments;
    private final long buckets;
    private int age;
    private boolean used;
    private boolean isRestored;

    public TranspositionTable(int megabytes) {
        buckets = ((long) megabytes << 20) / BUCKET_BYTES;
        segments = new long[(int) ((buckets - 1) >>> SEGMENT_SHIFT) + 1][];
        for (int index = 0; index < segments.length; index++) {
            long held = Math.min(1 << SEGMENT_SHIFT, buckets - ((long) index << SEGMENT_SHIFT));
            segments[index] = new long[PADDING + ((int) held << BUCKET_SHIFT)];
        }
    }

    /** Returns the position's entry, or {@link TtEntry#MISSING}. */
    public long probe(long key) {
        long bucket = bucket(key);
        long[] words = segment(bucket);
        int start = start(bucket);
        long checks = words[start + ENTRIES];
        for (int slot = 0; slot < ENTRIES; slot++) {
            long entry = words[start + slot];
            if (matches(key, entry, checks, slot)) {
                return entry;
            }
        }
        return TtEntry.MISSING;
    }

    /** Reads a word of the key's bucket. Java has no prefetch, but the processor works on while a read waits. */
    public long touch(long key) {
        long bucket = bucket(key);
        return segment(bucket)[start(bucket)];
    }

    /** Stores an entry over the position's old one, unless that is much deeper, or else over the least useful. */
    public void store(long key, long entry) {
        store(bucket(key), key, entry);
    }

    private void store(long bucket, long key, long entry) {
        long[] words = segment(bucket);
        int start = start(bucket);
        long checks = words[start + ENTRIES];
        int victim = 0;
        int leastWorth = Integer.MAX_VALUE;
        for (int slot = 0; slot < ENTRIES; slot++) {
            long old = words[start + slot];
            if (matches(key, old, checks, slot)) {
                write(words, start, slot, key, merged(old, entry));
                return;
            }
            int worth = TtEntry.depth(old)
                    + (TtEntry.provesMate(old) ? MATE_WORTH : 0)
                    - DEPTH_PER_AGE * ((age - TtEntry.age(old)) & (TtEntry.AGES - 1));
            worth = old == TtEntry.MISSING ? Integer.MIN_VALUE : worth;
            if (worth < leastWorth) {
                leastWorth = worth;
                victim = slot;
            }
        }
        write(words, start, victim, key, TtEntry.withAge(entry, age));
    }

    /** Tells whether a search has run since the table was new or cleared. */
    public boolean isUsed() {
        return used;
    }

    public void startSearch() {
        used = true;
        age = isRestored ? age : (age + 1) % TtEntry.AGES;
        isRestored = false;
    }

    /** Tells whether the entries come from a file, so that the next search goes on with them as its own. */
    public boolean isRestored() {
        return isRestored;
    }

    long buckets() {
        return buckets;
    }

    /** Copies a bucket's words into a buffer. */
    void copyBucket(long bucket, LongBuffer to) {
        to.put(segment(bucket), start(bucket), BUCKET_WORDS);
    }

    /**
     * Takes in a bucket of a table with another number of them. Keys are not stored, so in a larger table an entry goes
     * into every bucket that it could belong in. The wrong copies are never found, and age out.
     */
    void restoreBucket(long oldBucket, long oldBuckets, LongBuffer from) {
        used = true;
        isRestored = true;
        long checks = from.get(from.position() + ENTRIES);
        long first = (long) ((double) oldBucket * buckets / oldBuckets);
        long end = Math.min(buckets, (long) Math.ceil((oldBucket + 1.0) * buckets / oldBuckets));
        for (int slot = 0; slot < ENTRIES; slot++) {
            long entry = from.get();
            long lowKeyBits = check(checks >>> (slot * CHECK_BITS), entry);
            for (long bucket = first; bucket < end && entry != TtEntry.MISSING; bucket++) {
                store(bucket, lowKeyBits, entry);
            }
        }
        from.get();
    }

    /** Empties one of several equal parts, so that threads can share the work. */
    public void clear(int part, int parts) {
        for (long[] words : segments) {
            Arrays.fill(
                    words, (int) ((long) words.length * part / parts), (int) (words.length * (part + 1L) / parts), 0);
        }
        age = 0;
        used = false;
        isRestored = false;
    }

    /** Estimates the share of entries that the current search wrote, per mille. */
    public int hashfull() {
        int used = 0;
        for (int bucket = 0; bucket < SAMPLED_BUCKETS; bucket++) {
            for (int slot = 0; slot < ENTRIES; slot++) {
                long entry = segments[0][start(bucket) + slot];
                used += entry != TtEntry.MISSING && TtEntry.age(entry) == age ? 1 : 0;
            }
        }
        return used / ENTRIES;
    }

    // A mate gives way only to one as quick. A search that failed low has no move to offer, so the old one stays.
    private long merged(long old, long fresh) {
        if (TtEntry.provesMate(old) && !isAsQuickAMate(fresh, old)) {
            return TtEntry.withAge(old, age);
        }
        int move = TtEntry.move(fresh) == Move.NONE ? TtEntry.move(old) : TtEntry.move(fresh);
        int reach = TtEntry.depth(fresh) + REPLACEMENT_MARGIN + (TtEntry.ttPv(fresh) ? PV_REPLACEMENT_MARGIN : 0);
        boolean replaces = TtEntry.bound(fresh) == TtEntry.EXACT
                || TtEntry.age(old) != age
                || reach > TtEntry.depth(old)
                || TtEntry.provesMate(fresh);
        return TtEntry.withMove(replaces ? TtEntry.withAge(fresh, age) : old, move);
    }

    private static boolean isAsQuickAMate(long fresh, long old) {
        return TtEntry.provesMate(fresh) && Math.abs(TtEntry.score(fresh, 0)) >= Math.abs(TtEntry.score(old, 0));
    }

    private static void write(long[] words, int start, int slot, long key, long entry) {
        int shift = slot * CHECK_BITS;
        words[start + slot] = entry;
        long otherChecks = words[start + ENTRIES] & ~((long) CHECK_MASK << shift);
        words[start + ENTRIES] = otherChecks | (check(key, entry) << shift);
    }

    private static boolean matches(long key, long entry, long checks, int slot) {
        return ((checks >>> (slot * CHECK_BITS)) & CHECK_MASK) == check(key, entry);
    }

    // The bucket comes from the key's high bits and the check from its low ones.
    private static long check(long key, long entry) {
        return (key ^ ((entry * MIXER) >>> (Long.SIZE - CHECK_BITS))) & CHECK_MASK;
    }

    private long bucket(long key) {
        return Math.multiplyHigh(key >>> 1, 2 * buckets);
    }

    private long[] segment(long bucket) {
        return segments[(int) (bucket >>> SEGMENT_SHIFT)];
    }

    private static int start(long bucket) {
        return PADDING + (((int) bucket & ((1 << SEGMENT_SHIFT) - 1)) << BUCKET_SHIFT);
    }
}
