package kancil;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import java.util.stream.Stream;
import kancil.search.run.Tunables;
import kancil.search.tuning.Tunable;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("kancil");

    /** What each package may use, besides itself. Only {@code cli} may use everything. */
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            entry("io", "io"),
            entry("board", "board"),
            entry("notation", "board io"),
            entry("eval", "board io"),
            entry("syzygy", "board io"),
            entry("book", "board io notation"),
            entry("search", "board io eval syzygy"),
            entry("engine", "board io notation eval book syzygy search"),
            entry("game", "board io notation search engine"),
            entry("study", "board io notation search engine game"),
            entry("uci", "board io notation search engine"),
            entry("xboard", "board io notation search engine game"),
            entry("console", "board io notation search engine book game study"),
            entry("train", "board io notation eval book syzygy search engine"));

    @Test
    void packagesUseOnlyThoseBelowThem() {
        MAY_USE.forEach((name, allowed) -> classes()
                .that()
                .resideInAPackage("kancil." + name + "..")
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.resideOutsideOfPackage("kancil..")
                        .or(JavaClass.Predicates.resideInAnyPackage(Stream.of((name + " " + allowed).split(" "))
                                .map(used -> "kancil." + used + "..")
                                .toArray(String[]::new))))
                .allowEmptyShould(true)
                .check(SOURCE));
    }

    @Test
    void everyPackageHasItsRule() {
        assertThat(SOURCE.stream().map(type -> type.getPackageName().split("\\.")[1]))
                .allMatch(name -> name.equals("cli") || MAY_USE.containsKey(name));
    }

    @Test
    void onlyTheEngineReachesIntoTheSearch() {
        noClasses()
                .that()
                .resideOutsideOfPackages("kancil.search.*..", "kancil.engine")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("kancil.search.*..")
                .check(SOURCE);
    }

    @Test
    void noPackagesDependOnEachOtherInACircle() {
        slices().matching("kancil.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(SOURCE.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyTunableIsListed() {
        assertThat(SOURCE.stream()
                        .flatMap(type -> type.getFields().stream())
                        .filter(field -> field.getRawType().isEquivalentTo(Tunable.class)))
                .hasSameSizeAs(Tunables.all());
    }

    @Test
    void onlyTheCommandLineTouchesTheProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackage("kancil.cli")
                .should()
                .accessField(System.class, "in")
                .orShould()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(SOURCE);
    }

    @Test
    void noStaticFieldCanBeReassigned() {
        fields().that().areStatic().should().beFinal().check(SOURCE);
    }
}
