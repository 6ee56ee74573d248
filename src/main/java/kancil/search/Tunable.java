package kancil.search;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A number of the search that games decide, with the range worth trying. Held in a static final field it is a constant
 * to the JIT, unless Java was started with {@code -Dkancil.tuning=true}: then it can be set, for the whole process.
 */
public record Tunable(String name, int shipped, int least, int greatest, Trial trial) {
    private static final boolean CAN_BE_SET = Boolean.getBoolean("kancil.tuning");

    /** The value that is being tried. */
    private static final class Trial {
        private int value;
    }

    static Tunable of(String name, int shipped, int least, int greatest) {
        Tunable tunable = new Tunable(name, shipped, least, greatest, new Trial());
        tunable.set(shipped);
        return tunable;
    }

    public static List<Tunable> all() {
        return Stream.of(
                        RootSearch.class,
                        NodePruning.class,
                        MoveLoop.class,
                        Extensions.class,
                        MovePruning.class,
                        Reductions.class,
                        Quiescence.class,
                        MovePicker.class,
                        Learning.class,
                        Corrections.class)
                .flatMap(step -> Arrays.stream(step.getDeclaredFields()))
                .filter(field -> field.getType() == Tunable.class)
                .map(Tunable::heldBy)
                .toList();
    }

    /** Returns {@link #all} of them while tuning, and otherwise none. */
    public static List<Tunable> settable() {
        return CAN_BE_SET ? all() : List.of();
    }

    public void set(int value) {
        trial.value = value;
    }

    int get() {
        return CAN_BE_SET ? trial.value : shipped;
    }

    private static Tunable heldBy(Field field) {
        try {
            field.setAccessible(true);
            return (Tunable) field.get(null);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError(field + " cannot be read", impossible);
        }
    }
}
