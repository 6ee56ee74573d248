package kancil.study.puzzle;

import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kancil.board.Board;
import kancil.board.Move;
import kancil.io.InputFile;
import kancil.io.TextLines;
import kancil.notation.Dialect;
import kancil.notation.Epd;
import kancil.notation.EpdReader;
import kancil.notation.Excerpt;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.study.Coach;
import kancil.study.Problem;
import kancil.study.practice.Card;
import kancil.study.practice.CardExercise;
import kancil.study.practice.Exercise;
import kancil.study.practice.ProgressStore;

/** An EPD suite as exercises, in its order, leaving out those that have been answered and are not due. They are unrated. */
public final class SuitePuzzles implements Exercise.Source {
    private final InputFile file;
    private final ProgressStore store;
    private final Supplier<Coach> coach;
    private final Consumer<String> problems;
    private final Dialect dialect;
    private int posed;

    /** Each broken record is skipped, and told to {@code problems}. */
    public SuitePuzzles(
            InputFile file, Dialect dialect, ProgressStore store, Supplier<Coach> coach, Consumer<String> problems) {
        this.file = file;
        this.dialect = dialect;
        this.store = store;
        this.coach = coach;
        this.problems = problems;
    }

    /** Tells whether a file's first position stands at the start of its line, and not in a column. */
    public static boolean isSuite(InputFile file, Dialect dialect) throws IOException {
        try (TextLines lines = TextLines.open(file, dialect.encoding(), "csv", "tsv", "txt", "epd")) {
            String line = lines.next();
            while (line != null && !line.contains("/") && lines.number() < 100) {
                line = lines.next();
            }
            return file.toString().contains(".epd") || (line != null && line.matches("\\s*(\\w+/){7}[^,]* [abd]m .*"));
        }
    }

    @Override
    public Optional<Exercise> next() throws IOException {
        store.refresh();
        int[] number = {0};
        try (EpdReader records = EpdReader.open(file, dialect, Variant.STANDARD, problem -> {
            if (number[0] >= posed) {
                problems.accept(problem);
            }
        })) {
            for (Epd record = records.next(); record != null; record = records.next()) {
                if (++number[0] > posed) {
                    posed = number[0];
                    Optional<Exercise> exercise = exerciseOf(record, records.place());
                    if (exercise.isPresent()) {
                        return exercise;
                    }
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public String ending() {
        return "There is no new puzzle in " + file + ", and none is due.";
    }

    private Optional<Exercise> exerciseOf(Epd record, String place) {
        try {
            Problem problem = Problem.of(record);
            Board board = problem.board();
            // Suites number their records alike, so only the position tells them apart.
            String id = Excerpt.printable(record.text("id").orElse(String.valueOf(posed))) + " ("
                    + HexFormat.of().toHexDigits((short) board.key()) + ")";
            Card asked = card(id, board, Move.NONE);
            if (store.hasSeen(asked)
                    && store.schedule(asked)
                            .filter(schedule -> schedule.isDue(store.now()))
                            .isEmpty()) {
                return Optional.empty();
            }
            List<Integer> best = problem.bestMoves();
            return Optional.of(CardExercise.ofPuzzle(
                    card(id, board, best.isEmpty() ? coach.get().bestMove(board, problem.avoidMoves()) : best.get(0)),
                    (position, move) -> best.isEmpty()
                            ? !problem.avoidMoves().contains(move)
                                    && coach.get().isAboutAsGoodAsBest(position, move)
                            : best.contains(move)));
        } catch (IllegalArgumentException broken) {
            problems.accept(place + ": " + broken.getMessage());
            return Optional.empty();
        }
    }

    private Card card(String id, Board board, int answer) {
        String moves = Card.NO_MOVE + " " + Move.name(answer, true);
        return new Card(Card.Kind.PUZZLE, id, file.toString(), Fen.formatShredder(board), moves, 0, 0, List.of());
    }
}
