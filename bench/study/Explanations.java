import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import kancil.board.Board;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.study.Analyst;
import kancil.study.Coach;
import kancil.study.tactics.Theme;

/**
 * Asks {@code why} of the move that allowed each Nth of lichess's puzzles, and compares the themes:
 * {@code java --add-modules jdk.incubator.vector -cp target/kancil.jar bench/study/Explanations.java puzzles.csv N}.
 */
final class Explanations {
    private static final List<Theme> MOTIFS =
            List.of(Theme.MATE, Theme.HANGING_PIECE, Theme.FORK, Theme.PIN, Theme.SKEWER, Theme.DISCOVERED_ATTACK);

    private record Answer(Set<Theme> ours, List<String> theirs) {}

    private Explanations() {}

    public static void main(String[] arguments) throws IOException {
        List<String> rows = Files.readAllLines(Path.of(arguments[0]));
        List<Answer> answers = new ArrayList<>();
        try (Engine engine = new Engine(notice -> {})) {
            engine.setValue(Options.HASH, Coach.USUAL_HASH_MEGABYTES);
            Coach coach = new Coach(new Analyst(engine, Coach.USUAL_LIMITS));
            for (int row = 1; row < rows.size(); row += Integer.parseInt(arguments[1])) {
                String[] cells = rows.get(row).split(",");
                Board board = Fen.parse(cells[1]);
                int allowing = CoordinateMoves.parse(board, cells[2].split(" ")[0]);
                answers.add(new Answer(coach.why(board, allowing).themes(), List.of(cells[7].split(" "))));
            }
        }
        System.out.println(answers.size() + " puzzles");
        for (Theme theme : MOTIFS) {
            Predicate<Answer> named = answer -> answer.ours().contains(theme);
            Predicate<Answer> present = answer -> answer.theirs().contains(theme.tag());
            System.out.println(theme.tag() + ": right " + share(answers, named, present) + ", found "
                    + share(answers, present, named));
        }
    }

    private static String share(List<Answer> answers, Predicate<Answer> among, Predicate<Answer> test) {
        long all = answers.stream().filter(among).count();
        long hits = answers.stream().filter(among.and(test)).count();
        return String.format(Locale.ROOT, "%d of %d (%.0f%%)", hits, all, 100.0 * hits / all);
    }
}
