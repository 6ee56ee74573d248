package kancil.search.tuning;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A number of the search that games decide, with the range worth trying. Held in a static final field it is a constant
 * to the JIT, unless Java was started with {@code -Dkancil.tuning=true}: then it can be set, for the whole process.
 */
public record Tunable(String name, int shipped, int least, int greatest, Trial trial) {
    public static final boolean CAN_BE_SET = Boolean.getBoolean("kancil.tuning");

    /** The value that is being tried. */
    private static final class Trial {
        private int value;
    }

    public static Tunable of(String name, int shipped, int least, int greatest) {
        Tunable tunable = new Tunable(name, shipped, least, greatest, new Trial());
        tunable.set(shipped);
        return tunable;
    }

    /** Returns the tunables that some classes hold in their fields. */
    public static List<Tunable> declaredIn(Class<?>... holders) {
        return Stream.of(holders)
                .flatMap(holder -> Arrays.stream(holder.getDeclaredFields()))
                .filter(field -> field.getType() == Tunable.class)
                .map(Tunable::heldBy)
                .toList();
    }

    public void set(int value) {
        trial.value = value;
    }

    public int get() {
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
