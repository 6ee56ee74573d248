package kancil.study.practice;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** All that is remembered of a user's practice, worked out from the events in the {@link ProgressLog}. */
public final class ProgressStore implements Attempt.Recorder {
    private static final int USUAL_DEVIATION = 80;

    /** How often the cards with a theme were answered, and how often wrongly. */
    public record ThemeCount(int tried, int missed) {}

    private record Learning(Card card, Schedule schedule) {}

    private final ProgressLog log;
    private final InstantSource clock;
    private final Map<String, Learning> learning = new HashMap<>();
    private final Set<String> seenPuzzles = new HashSet<>();
    private final Map<String, ThemeCount> themes = new TreeMap<>();
    private final Map<String, Double> accuracies = new LinkedHashMap<>();
    private final List<Double> ratings = new ArrayList<>();
    private Rating rating = Rating.NEWCOMER;

    /** Nothing is read before {@link #refresh}, or written before there is something to remember. */
    public ProgressStore(Path file, InstantSource clock, Consumer<String> notices) {
        log = new ProgressLog(file, notices, this::forget);
        this.clock = clock;
    }

    /** Takes in what has been added to the file, by an earlier sitting or another terminal. */
    public void refresh() throws IOException {
        log.readNew(this::apply);
    }

    @Override
    public void record(Card card, Schedule.Grade grade) throws IOException {
        log.append(new ProgressEvent(now().getEpochSecond(), card, grade, null, null), this::apply);
    }

    /** Adds a card that is due at once, unless it is known, and tells whether it was new. */
    public boolean add(Card card) throws IOException {
        refresh();
        if (learning.containsKey(card.key())) {
            return false;
        }
        log.append(new ProgressEvent(now().getEpochSecond(), card, null, null, null), this::apply);
        return true;
    }

    public void noteAccuracy(String game, double percent) throws IOException {
        log.append(new ProgressEvent(now().getEpochSecond(), null, null, game, percent), this::apply);
    }

    public Instant now() {
        return clock.instant();
    }

    public Optional<Schedule> schedule(Card card) {
        return Optional.ofNullable(learning.get(card.key())).map(Learning::schedule);
    }

    /** Returns the cards of a kind that are being learnt, the one that is due first at the front. */
    public List<Card> cards(Card.Kind kind, boolean onlyDue) {
        Instant now = now();
        return learning.values().stream()
                .filter(item -> item.card().kind() == kind
                        && (!onlyDue || item.schedule().isDue(now)))
                .sorted(Comparator.comparing((Learning item) -> item.schedule().due())
                        .thenComparing(item -> item.card().id()))
                .map(Learning::card)
                .toList();
    }

    public boolean hasSeen(Card puzzle) {
        return seenPuzzles.contains(puzzle.id());
    }

    public Rating rating() {
        return rating;
    }

    /** Returns the rating after each rated puzzle. */
    List<Double> ratings() {
        return ratings;
    }

    /** Returns the accuracy in each reviewed game. */
    List<Double> accuracies() {
        return List.copyOf(accuracies.values());
    }

    Map<String, ThemeCount> themes() {
        return themes;
    }

    private void forget() {
        learning.clear();
        seenPuzzles.clear();
        themes.clear();
        accuracies.clear();
        ratings.clear();
        rating = Rating.NEWCOMER;
    }

    private void apply(ProgressEvent event) {
        Card card = event.card();
        Instant at = Instant.ofEpochSecond(event.at());
        if (event.game() != null && event.accuracy() != null) {
            accuracies.put(event.game(), event.accuracy());
        } else if (card != null && event.grade() == null) {
            learning.putIfAbsent(card.key(), new Learning(card, Schedule.dueAt(at)));
        } else if (card != null && event.grade() != null) {
            answer(card, event.grade(), at);
        }
    }

    private void answer(Card card, Schedule.Grade grade, Instant at) {
        int missed = grade == Schedule.Grade.MISSED ? 1 : 0;
        card.themes()
                .forEach(theme -> themes.merge(
                        theme,
                        new ThemeCount(1, missed),
                        (sum, one) -> new ThemeCount(sum.tried() + 1, sum.missed() + missed)));
        boolean isNewPuzzle = card.kind() == Card.Kind.PUZZLE && seenPuzzles.add(card.id());
        if (isNewPuzzle && card.rating() > 0 && grade != Schedule.Grade.HINTED) {
            int deviation = card.deviation() > 0 ? card.deviation() : USUAL_DEVIATION;
            rating = rating.after(List.of(new Rating.Game(card.rating(), deviation, 1 - missed)));
            ratings.add(rating.value());
        }
        // A puzzle that is solved at first sight has nothing left to teach.
        if (!isNewPuzzle || grade != Schedule.Grade.SOLVED) {
            learning.put(
                    card.key(),
                    new Learning(card, schedule(card).orElse(Schedule.dueAt(at)).after(grade, at)));
        }
    }
}
