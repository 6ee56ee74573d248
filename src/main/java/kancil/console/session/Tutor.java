package kancil.console.session;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import kancil.board.Board;
import kancil.board.Move;
import kancil.game.GameNode;
import kancil.game.GameTree;
import kancil.notation.San;
import kancil.notation.Variant;
import kancil.study.practice.Attempt;
import kancil.study.practice.Exercise;
import kancil.study.practice.ProgressStore;
import kancil.study.tactics.Reason;
import org.jspecify.annotations.Nullable;

/** Puts exercises on the board, one after another, and answers the user's moves in them. */
public final class Tutor {
    /** An exercise on the board. */
    private record Posed(Exercise.Source source, Attempt attempt, GameTree tree) {}

    private final Session session;
    private @Nullable ProgressStore store;
    private @Nullable Posed posed;
    /** The move after which the exercise waits for the user. */
    private @Nullable GameNode asked;

    private long ratingBefore;

    public Tutor(Session session) {
        this.session = session;
    }

    /** Returns the user's progress, with all that other terminals have added to it. */
    public ProgressStore store() throws IOException {
        if (store == null) {
            store = new ProgressStore(
                    session.userData().progress(), session.environment().calendar(), session::say);
        }
        store.refresh();
        return store;
    }

    /** Puts a source's next exercise on the board, or returns to the game if it has no more. */
    public void pose(Exercise.Source source) throws IOException {
        Optional<Exercise> exercise = source.next();
        if (exercise.isEmpty()) {
            session.say(source.ending());
            session.endExercise();
            return;
        }
        Attempt attempt = new Attempt(exercise.get(), store());
        Board board = attempt.board();
        GameTree tree = GameTree.from(board, Variant.neededBy(board.startingBoard()));
        posed = new Posed(source, attempt, tree);
        asked = tree.cursor();
        ratingBefore = Math.round(store().rating().value());
        session.showExercise(tree);
        session.say(exercise.get().task());
        if (board.ply() > 0) {
            session.say("The last move was " + Wording.marked(tree.boardBefore(tree.cursor()), tree.cursor()) + ".");
        }
    }

    /** Tells whether an exercise waits for a move. */
    public boolean isAsking() {
        return session.isInExercise() && current().attempt().state() == Attempt.State.OPEN;
    }

    /** Takes a legal move in the position on the board. */
    public void answer(int move) throws IOException {
        Attempt attempt = current().attempt();
        GameTree tree = current().tree();
        if (!tree.cursor().equals(asked)) {
            tree.goTo(requireNonNull(asked));
            throw new IllegalArgumentException("that was an earlier position; here is the one that is asked");
        }
        int reply = attempt.play(move);
        tree.play(move);
        if (reply != Move.NONE) {
            session.say("My move is : " + San.format(tree.board(), reply));
            tree.play(reply);
            asked = tree.cursor();
        } else {
            if (attempt.state() == Attempt.State.MISSED) {
                attempt.objection(move).ifPresent(session::say);
                session.attempt(() -> refute(attempt.board(), move));
            }
            conclude();
        }
    }

    public void hint() {
        if (!isAsking()) {
            throw new IllegalArgumentException("this exercise is over; skip brings the next");
        }
        session.say("Hint: " + current().attempt().hint());
    }

    /** Notes that the engine is asked about the position, which in an exercise is a hint. */
    public void noteHelp() {
        if (isAsking()) {
            current().attempt().noteHelp();
        }
    }

    public void reveal() throws IOException {
        Posed shown = current();
        boolean wasOpen = isAsking();
        if (wasOpen) {
            shown.attempt().giveUp();
        }
        GameNode start = requireNonNull(asked);
        shown.tree().goTo(start);
        shown.attempt().solution().forEach(shown.tree()::play);
        shown.tree().promoteToMainLine();
        shown.tree().goTo(start);
        if (wasOpen) {
            conclude();
        } else {
            sayLine();
        }
    }

    public void skip() throws IOException {
        pose(current().source());
    }

    private void refute(Board board, int move) {
        Reason reason = session.coach().why(board, move);
        session.say(reason.sentence());
        reason.refutation().stream().limit(1).forEach(current().tree()::play);
    }

    private void conclude() throws IOException {
        boolean isSolved = current().attempt().state() == Attempt.State.SOLVED;
        session.say(isSolved ? "Solved" : "Missed");
        if (!isSolved) {
            sayLine();
        }
        long rating = Math.round(store().rating().value());
        if (rating != ratingBefore) {
            session.say(String.format(Locale.ROOT, "Your puzzle rating: %d (%+d)", rating, rating - ratingBefore));
        }
        // A person may want to look at the position first.
        if (!session.isForPerson()) {
            skip();
        } else if (!session.view().isGraphic()) {
            session.say("Enter brings the next; exit returns to the game.");
        }
    }

    private void sayLine() {
        Attempt attempt = current().attempt();
        List<Integer> line = attempt.solution();
        session.say(
                line.isEmpty() ? "You have played the solution." : "Solution: " + Wording.line(attempt.board(), line));
    }

    private Posed current() {
        if (posed == null || !session.isInExercise()) {
            throw new IllegalArgumentException("there is no exercise; start one with puzzle, practice, drill or retry");
        }
        return posed;
    }
}
