package kancil.search;

/** Hears from a running search, on the search's own thread. */
public interface SearchListener {
    /** Listens to nothing. */
    SearchListener NONE = new SearchListener() {};

    /** Called after each iteration, in long searches also with bounds, and at least once before the result. */
    default void onReport(Report report) {}

    /** Called for each root move once the search has run for a few seconds. */
    default void onRootMove(RootProgress progress) {}

    /** Called exactly once, last, with the lines of the last report. */
    default void onResult(Report result) {}
}
