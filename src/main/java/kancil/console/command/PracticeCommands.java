package kancil.console.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import kancil.console.session.Session;
import kancil.console.session.Tutor;
import kancil.io.InputFile;
import kancil.study.practice.Card;
import kancil.study.practice.Drill;
import kancil.study.practice.Mistakes;
import kancil.study.practice.ProgressReport;
import kancil.study.practice.ProgressStore;
import kancil.study.practice.Repertoire;
import kancil.study.puzzle.RatedPuzzles;
import kancil.study.puzzle.SuitePuzzles;

/** The commands that start exercises, and steer them. */
final class PracticeCommands {
    private final Session session;
    private final Tutor tutor;
    private final SplittableRandom random = new SplittableRandom();

    PracticeCommands(Session session, Tutor tutor) {
        this.session = session;
        this.tutor = tutor;
    }

    List<Command> all() {
        return List.of(
                Command.of("practice", "Try your own mistakes again, as they fall due", this::practise),
                Command.of("puzzle", "[FILE] [THEME]", "Solve puzzles near your rating", this::puzzles),
                Command.of("drill", "[FILE] white|black", "Play your side of a repertoire", this::drill),
                Command.of("solution", "Give up this exercise, and see its line", tutor::reveal),
                Command.of("skip", "Go on to the next exercise", tutor::skip),
                Command.of("progress", "Show your ratings, what is due, and weak themes", this::progress));
    }

    private void practise() throws IOException {
        ProgressStore store = tutor.store();
        String ending = store.cards(Card.Kind.MISTAKE, false).isEmpty()
                ? "There is no mistake to practise yet; review a game first."
                : "No further mistake is due.";
        tutor.pose(new Mistakes(store.cards(Card.Kind.MISTAKE, true), session::coach, ending));
    }

    private void puzzles(Arguments arguments) throws IOException {
        List<String> words = arguments.ahead();
        boolean hasFile = !words.stream().allMatch(word -> word.matches("\\p{Alnum}+"))
                || Files.isRegularFile(new Arguments(String.join(" ", words)).leadingFile());
        // Progress names a puzzle's file, and is the same from any folder.
        Optional<InputFile> file = hasFile
                ? Optional.of(
                        InputFile.of(arguments.leadingFile().toAbsolutePath().normalize()))
                : Optional.empty();
        Optional<String> theme = Optional.of(String.join("", arguments.ahead())).filter(text -> !text.isEmpty());
        if (file.isEmpty() || !SuitePuzzles.isSuite(file.get(), session.dialect())) {
            tutor.pose(new RatedPuzzles(file, session.dialect(), theme, tutor.store(), random.split(), session::say));
        } else if (theme.isEmpty()) {
            tutor.pose(new SuitePuzzles(file.get(), session.dialect(), tutor.store(), session::coach, session::say));
        } else {
            throw new IllegalArgumentException("an EPD suite has no themes");
        }
    }

    private void drill(Arguments arguments) throws IOException {
        Optional<Path> file = arguments.ahead().size() > 1 ? Optional.of(arguments.leadingFile()) : Optional.empty();
        int color = arguments.color();
        Repertoire repertoire = file.isPresent()
                ? Repertoire.read(InputFile.of(file.get()), session.dialect(), session::say)
                : Repertoire.builtIn();
        tutor.pose(new Drill(repertoire, color, tutor.store(), random.split()));
    }

    private void progress() throws IOException {
        session.say(ProgressReport.of(tutor.store(), session.view().isGraphic()));
    }
}
