package kancil.eval.nnue;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;

/**
 * Brings the incubating Vector API into a JVM that was started without it, as GUIs start a jar. This takes an internal
 * API, which the jar's manifest exports to us; wherever that fails, callers do without.
 */
public final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    /** {@code -Dkancil.vector=false} chooses the scalar kernel. */
    private static final boolean AVAILABLE =
            !"false".equals(System.getProperty("kancil.vector")) && isCompiled() && load();

    private VectorModule() {}

    /** Creates an object of a class that uses the Vector API, and so must not be named where the API may be missing. */
    public static <T> Optional<T> instantiate(Class<T> type, String className) {
        if (!AVAILABLE) {
            return Optional.empty();
        }
        try {
            var constructor = Class.forName(className).asSubclass(type).getDeclaredConstructor();
            constructor.setAccessible(true);
            return Optional.of(constructor.newInstance());
        } catch (ReflectiveOperationException | LinkageError unusable) {
            return Optional.empty();
        }
    }

    /** Without the optimising compiler, or without SSE4 on x86, each vector is an object and plain loops are far faster. */
    private static boolean isCompiled() {
        boolean optimises = !flag("UseCompiler", "true").equals("false")
                && (flag("TieredCompilation", "true").equals("false")
                        || flag("TieredStopAtLevel", "4").equals("4"));
        return optimises && Integer.parseInt(flag("UseSSE", "4")) >= 4;
    }

    private static String flag(String name, String otherwise) {
        try {
            return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                    .getVMOption(name)
                    .getValue();
        } catch (RuntimeException | LinkageError notOnThisJvm) {
            return otherwise;
        }
    }

    /** Says what would give the vector kernel. */
    static String advice() {
        return isCompiled()
                ? "for full speed, start Java with --add-modules " + NAME
                : "full speed needs Java's optimising compiler and SSE4, and this Java runs without one of them";
    }

    private static boolean load() {
        // Our kernels take their offsets from a checked shape, and the search is 5% faster without checking again.
        System.getProperties().putIfAbsent(NAME + ".VECTOR_ACCESS_OOB_CHECK", "0");
        try {
            if (ModuleLayer.boot().findModule(NAME).isEmpty()) {
                Class.forName("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, NAME);
            }
            return true;
        } catch (ReflectiveOperationException unavailable) {
            return false;
        }
    }
}
