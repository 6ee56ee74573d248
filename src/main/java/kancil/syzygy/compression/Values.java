package kancil.syzygy.compression;

import kancil.syzygy.file.DamagedTableException;

/** The numbers that a section stores, one for each index of its layout. */
public interface Values {
    /** Returns a value, or throws {@link DamagedTableException} if its part of the file makes no sense. */
    int get(long index);
}
