package kancil.search.run;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kancil.eval.Evaluator;
import kancil.search.Line;
import kancil.search.table.Value;
import kancil.search.tree.RootMove;
import kancil.search.tree.RootMove.Finding;

/**
 * What one thread may claim about the root, wherever its search stops. A finished iteration is exact. An unfinished
 * one proves a win as soon as one move has it, but no loss, since the moves that are left may hold.
 */
final class Results {
    /** A root move with what is claimed for it. */
    record Claim(RootMove move, Finding finding) {}

    private final List<RootMove> moves;
    private final int lineCount;
    private List<Claim> completed = List.of();

    /** {@code moves} is the list that the search keeps sorted, best first. */
    Results(List<RootMove> moves, int lineCount) {
        this.moves = moves;
        this.lineCount = lineCount;
    }

    /** Takes the lines of an iteration that has finished. A loss that was proven gives way only to a quicker one. */
    void complete(int depth) {
        List<Claim> fresh = standing();
        boolean forgetsLoss = !completed.isEmpty()
                && completed.get(0).finding().isMate()
                && completed.get(0).finding().value()
                        < Math.min(Value.DRAW, fresh.get(0).finding().value());
        completed = forgetsLoss
                ? completed.stream()
                        .map(kept -> new Claim(kept.move(), kept.finding().atDepth(depth)))
                        .toList()
                : fresh;
    }

    /** Returns the lines of the last finished iteration. */
    List<Claim> completed() {
        return completed;
    }

    /** Returns the lines after a pass that missed its window, with a bound among them. */
    List<Claim> duringIteration() {
        // A bound on a mate says less than the mate, and would only hide it.
        return completed.isEmpty() || !completed.get(0).finding().isMate() ? standing() : completed;
    }

    /** Returns the lines to play by. An unfinished iteration counts only where it has found something better. */
    List<Claim> last() {
        if (completed.isEmpty()) {
            return fromFirstIteration();
        }
        Claim settled = completed.get(0);
        if (settled.move().isLost() && !Value.isLoss(settled.finding().value())) {
            return withoutLostMove(settled);
        }
        Finding latest = moves.get(0).finding();
        boolean isProgress = latest.isExact()
                ? !Value.isLoss(latest.value())
                : latest.bound() == Line.Bound.LOWER && moves.get(0) != settled.move();
        boolean hidesMate = settled.finding().isMate() && !(latest.isMate() && latest.value() > 0);
        return lineCount == 1 && isProgress && !hidesMate ? standing() : completed;
    }

    private List<Claim> standing() {
        return moves.subList(0, lineCount).stream()
                .map(move -> new Claim(move, move.finding()))
                .toList();
    }

    /** The best move has just been refuted. Any that has not is a better try, and was worth at most as much. */
    private List<Claim> withoutLostMove(Claim refuted) {
        Optional<RootMove> hope = moves.stream().filter(move -> !move.isLost()).findFirst();
        if (hope.isEmpty()) {
            return completed;
        }
        Finding found = hope.get().finding();
        Finding before = refuted.finding();
        boolean isFresh = found.depth() > before.depth() && found.bound() != Line.Bound.UPPER;
        Claim first = new Claim(
                hope.get(),
                isFresh && !Value.isLoss(found.value())
                        ? found
                        : new Finding(
                                before.value(),
                                Line.Bound.UPPER,
                                before.depth(),
                                1,
                                List.of(hope.get().move())));
        return Stream.concat(Stream.of(first), completed.stream().filter(other -> other.move() != first.move()))
                .limit(lineCount)
                .toList();
    }

    /** Only some moves have been looked at, so the position is worth at least what the best of them is. */
    private List<Claim> fromFirstIteration() {
        RootMove best =
                moves.stream().filter(move -> !move.isLost()).findFirst().orElse(moves.get(0));
        Finding found = best.finding();
        if (found.isMate() && found.value() > 0) {
            return List.of(new Claim(best, found));
        }
        int least = found.value() == Value.NONE || Value.isLoss(found.value()) ? -Evaluator.LIMIT : found.value();
        return List.of(new Claim(best, new Finding(least, Line.Bound.LOWER, 1, found.selectiveDepth(), found.pv())));
    }
}
