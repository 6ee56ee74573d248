package kancil;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Stream;
import kancil.engine.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** Holds what programs may depend on to one list for each package. */
class PublicSurfaceTest {
    private static final Set<String> PACKAGES =
            Set.of("kancil.board", "kancil.notation", "kancil.notation.pgn", "kancil.engine", "kancil.search");
    private static final Path LISTS = Path.of("src/test/resources/kancil/surface");
    private static final String RELEASED = "released ";
    private static final String ADDED = "added    ";

    private static final Map<String, SortedSet<String>> SURFACE = Surface.of(shippedClasses());

    static Stream<String> packages() throws IOException {
        try (Stream<Path> lists = Files.list(LISTS)) {
            Stream<String> listed =
                    lists.map(list -> list.getFileName().toString().replace(".txt", ""));
            return Stream.concat(SURFACE.keySet().stream(), listed).distinct().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("packages")
    void isAsListed(String name) throws IOException {
        Path file = LISTS.resolve(name + ".txt");
        List<String> list = Files.exists(file) ? Files.readAllLines(file) : List.of();
        String faults = faults(list, SURFACE.getOrDefault(name, Collections.emptySortedSet()));
        assertThat(faults)
                .withFailMessage("The public surface differs from %s.%n%s", file, faults)
                .isEmpty();
    }

    @Test
    void eachKindOfDifferenceGetsItsRemedy() {
        List<String> list = List.of(RELEASED + "A.kept()", RELEASED + "A.gone()", ADDED + "A.dropped()");
        assertThat(faults(list, Set.of("A.kept()", "A.fresh()")))
                .containsSubsequence("Bring them back", "A.gone()", "Delete", "A.dropped()", "add these", "A.fresh()")
                .doesNotContain("A.kept()");
    }

    private static String faults(List<String> list, Collection<String> members) {
        List<String> gone = list.stream()
                .filter(line -> members.stream().noneMatch(member -> lists(line, member)))
                .toList();
        Stream<String> unlisted =
                members.stream().filter(member -> list.stream().noneMatch(line -> lists(line, member)));
        return remedy(
                        "These were released, and users' programs may need them. Bring them back; do not edit the list:",
                        gone.stream().filter(line -> line.startsWith(RELEASED)))
                + remedy(
                        "These lines name no member, and none that was released. Delete them:",
                        gone.stream().filter(line -> !line.startsWith(RELEASED)))
                + remedy(
                        "These are new, and a release will hold them for good. Hide them, or add these lines:",
                        unlisted.map(member -> ADDED + member));
    }

    private static boolean lists(String line, String member) {
        // A class that can now be extended still serves every program.
        return line.equals(RELEASED + member)
                || line.equals(RELEASED + member.replace(": class", ": final class"))
                || line.equals(ADDED + member);
    }

    private static String remedy(String advice, Stream<String> lines) {
        String text = lines.map(line -> line + "\n").collect(joining());
        return text.isEmpty() ? "" : "\n" + advice + "\n" + text;
    }

    private static Stream<Class<?>> shippedClasses() {
        CodeSource shipped = Engine.class.getProtectionDomain().getCodeSource();
        return ReflectionSupport.streamAllClassesInPackage(
                "kancil",
                type -> shipped.equals(type.getProtectionDomain().getCodeSource()),
                name -> PACKAGES.contains(name.substring(0, name.lastIndexOf('.'))));
    }
}
