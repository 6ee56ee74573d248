package kancil.study.puzzle;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import kancil.io.InputFile;
import kancil.notation.Dialect;
import kancil.study.practice.Card;
import kancil.study.practice.CardExercise;
import kancil.study.practice.Exercise;
import kancil.study.practice.ProgressStore;

/** Puzzles in lichess's CSV as exercises: new ones near the user's rating, and among them those that were missed and are due. */
public final class RatedPuzzles implements Exercise.Source {
    private static final String BUILT_IN = "the built-in puzzles";

    /** The rating that is aimed at wanders by about this much, so that not every puzzle is equally hard. */
    private static final double RATING_SPREAD = 80;

    private static final int TURNS_FOR_A_REPEAT = 3;

    /** Opens the file anew. */
    @FunctionalInterface
    private interface Opener {
        PuzzlePool open() throws IOException;
    }

    private final String name;
    private final Opener opener;
    private final Optional<String> theme;
    private final ProgressStore store;
    private final RandomGenerator random;
    private final Consumer<String> problems;
    private final Set<String> posed = new HashSet<>();
    private PuzzlePool pool;

    /** Takes the built-in set if there is no file. Each broken row is skipped, and told to {@code problems}. */
    public RatedPuzzles(
            Optional<InputFile> file,
            Dialect dialect,
            Optional<String> theme,
            ProgressStore store,
            SplittableRandom random,
            Consumer<String> problems)
            throws IOException {
        name = file.map(String::valueOf).orElse(BUILT_IN);
        opener = () -> new PuzzlePool(file.orElseGet(RatedPuzzles::builtIn), dialect, random.split(), problems);
        this.theme = theme;
        this.store = store;
        this.random = random;
        this.problems = problems;
        pool = opener.open();
    }

    @Override
    public Optional<Exercise> next() throws IOException {
        store.refresh();
        List<PuzzlePool.Entry> due = store.cards(Card.Kind.PUZZLE, true).stream()
                .filter(card -> card.source().equals(name))
                .map(card -> new PuzzlePool.Entry(card, "puzzle " + card.id()))
                .toList();
        // Puzzles that are too hard would otherwise crowd out those that suit the user.
        Optional<Exercise> found = posed.size() % TURNS_FOR_A_REPEAT == 0
                ? firstSound(due, entry -> 0).or(this::nextNew)
                : nextNew().or(() -> firstSound(due, entry -> 0));
        if (found.isEmpty() && pool.isPartial()) {
            pool = opener.open();
            return nextNew();
        }
        return found;
    }

    @Override
    public String ending() {
        List<Card> cards = pool.entries().stream().map(PuzzlePool.Entry::card).toList();
        if (!cards.isEmpty() && cards.stream().noneMatch(this::hasTheme)) {
            return "There is no puzzle with the theme " + theme.orElseThrow() + " in " + name + ". There are: "
                    + cards.stream()
                            .flatMap(card -> card.themes().stream())
                            .distinct()
                            .sorted()
                            .collect(Collectors.joining(", "));
        }
        return "There is no new puzzle"
                + theme.map(wanted -> " with the theme " + wanted).orElse("") + " in " + name + ", and none is due.";
    }

    private Optional<Exercise> nextNew() {
        double aim = store.rating().value() + RATING_SPREAD * random.nextGaussian();
        return firstSound(
                pool.entries().stream()
                        .filter(entry -> !store.hasSeen(entry.card()))
                        .toList(),
                entry -> Math.abs(entry.card().rating() - aim) + random.nextDouble());
    }

    private Optional<Exercise> firstSound(List<PuzzlePool.Entry> entries, ToDoubleFunction<PuzzlePool.Entry> distance) {
        while (true) {
            Optional<PuzzlePool.Entry> nearest = entries.stream()
                    .filter(entry -> !posed.contains(turn(entry.card())) && hasTheme(entry.card()))
                    .map(entry -> Map.entry(entry, distance.applyAsDouble(entry)))
                    .min(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey);
            try {
                nearest.ifPresent(entry -> posed.add(turn(entry.card())));
                return nearest.map(entry -> CardExercise.ofPuzzle(entry.card()));
            } catch (IllegalArgumentException broken) {
                problems.accept(nearest.orElseThrow().place() + ": " + broken.getMessage());
            }
        }
    }

    /** Names a puzzle until it is next answered, so that one that is skipped stays away and one that falls due does not. */
    private String turn(Card card) {
        return store.schedule(card)
                .map(schedule -> card.id() + " " + schedule.due())
                .orElse(card.id());
    }

    private boolean hasTheme(Card card) {
        return theme.isEmpty() || card.themes().stream().anyMatch(theme.get()::equalsIgnoreCase);
    }

    private static InputFile builtIn() {
        return InputFile.of(requireNonNull(RatedPuzzles.class.getResourceAsStream("puzzles.csv")), BUILT_IN);
    }
}
