package kancil.study.practice;

import java.io.IOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Draws;
import kancil.board.Move;
import kancil.notation.San;

/**
 * A repertoire as exercises, a line each. Every position in which the user is to move is a card, and any of the
 * repertoire's moves there is right. The opponent always steers toward the card that is due first.
 */
public final class Drill implements Exercise.Source {
    /** Far beyond any opening, and it bounds the depth of the walk. */
    private static final int LONGEST_LINE = 400;

    private final Repertoire repertoire;
    private final int color;
    private final ProgressStore store;

    private final RandomGenerator random;

    public Drill(Repertoire repertoire, int color, ProgressStore store, RandomGenerator random) {
        this.random = random;
        this.repertoire = repertoire;
        this.color = color;
        this.store = store;
    }

    @Override
    public Optional<Exercise> next() throws IOException {
        store.refresh();
        RepertoireLine line = new RepertoireLine();
        return line.chooseStart() ? Optional.of(line) : Optional.empty();
    }

    @Override
    public String ending() {
        return "The repertoire has no move for " + Color.name(color) + ".";
    }

    private final class RepertoireLine implements Exercise {
        private final Instant now = store.now();

        /** For each position, when the first of the cards from there on is due. */
        private final Map<Long, Instant> firstDue = new HashMap<>();

        private Board start = Board.standard();

        boolean chooseStart() {
            start = repertoire.starts().stream()
                    .map(Board::of)
                    .min(Comparator.comparing(this::firstDue))
                    .orElseThrow();
            if (firstDue(start).equals(Instant.MAX)) {
                return false;
            }
            if (start.sideToMove() != color) {
                start.make(reply(start));
            }
            return true;
        }

        @Override
        public String task() {
            return "Drill: play your repertoire as " + Color.name(color) + ".";
        }

        @Override
        public Board start() {
            return start.copy();
        }

        @Override
        public int answer(Board board) {
            return mostUrgent(board)
                    .orElseGet(() -> repertoire.at(board, color).iterator().next());
        }

        @Override
        public boolean accepts(Board board, int move) {
            return repertoire.at(board, color).contains(move);
        }

        @Override
        public Optional<String> objection(Board board, int move) {
            return Optional.of(San.format(board, move) + " is not in your repertoire.");
        }

        @Override
        public int reply(Board board) {
            return mostUrgent(board).orElse(Move.NONE);
        }

        @Override
        public Card card(Board board) {
            return Card.ofLine(board);
        }

        /** Returns the move toward the card that is due first, if any move leads to a card and not round in a circle. */
        private Optional<Integer> mostUrgent(Board board) {
            return repertoire.at(board, color).stream()
                    .filter(move -> !firstDueAfter(board, move).equals(Instant.MAX) && !Draws.repeatsAfter(board, move))
                    .min(Comparator.comparing(move -> firstDueAfter(board, move)));
        }

        private Instant firstDueAfter(Board board, int move) {
            board.make(move);
            Instant due = firstDue(board);
            board.unmake();
            return due;
        }

        private Instant firstDue(Board board) {
            Instant known = firstDue.get(board.key());
            if (known != null || board.ply() > LONGEST_LINE) {
                return known == null ? Instant.MAX : known;
            }
            boolean isCard =
                    board.sideToMove() == color && !repertoire.at(board, color).isEmpty();
            // New cards are all due now. Chance decides between them, so that a skip brings another line.
            Instant due = isCard
                    ? store.schedule(Card.ofLine(board))
                            .map(Schedule::due)
                            .orElse(now)
                            .plusNanos(random.nextInt(1_000_000))
                    : Instant.MAX;
            firstDue.put(board.key(), due);
            for (int move : repertoire.at(board, color)) {
                Instant later = firstDueAfter(board, move);
                due = later.isBefore(due) ? later : due;
            }
            firstDue.put(board.key(), due);
            return due;
        }
    }
}
