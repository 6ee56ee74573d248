package kancil.search.run;

import java.util.List;
import java.util.stream.Stream;
import kancil.search.order.CorrectionHistory;
import kancil.search.order.MovePicker;
import kancil.search.tree.AlphaBeta;
import kancil.search.tuning.Tunable;

/** The list of the search's tunable numbers. */
public final class Tunables {
    private Tunables() {}

    public static List<Tunable> all() {
        return Stream.of(
                        Tunable.declaredIn(RootSearch.class),
                        AlphaBeta.tunables(),
                        MovePicker.tunables(),
                        Tunable.declaredIn(CorrectionHistory.class))
                .flatMap(List::stream)
                .toList();
    }

    /** Returns {@link #all} of them while tuning, and otherwise none. */
    public static List<Tunable> settable() {
        return Tunable.CAN_BE_SET ? all() : List.of();
    }
}
