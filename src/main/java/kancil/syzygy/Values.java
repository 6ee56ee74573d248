package kancil.syzygy;

/** The numbers that a section stores, one for each index of its {@link IndexLayout}. */
interface Values {
    /** Returns a value, or throws {@link DamagedTableException} if its part of the file makes no sense. */
    int get(long index);
}
