package kancil.search.run;

import java.util.function.LongSupplier;
import kancil.search.Line;
import kancil.search.Score;
import kancil.search.tree.RootMove;

/** Decides, on the main thread, when a search is over. */
final class StopRules implements IterationObserver {
    /** The first iteration may take this many nodes past the limits, if it is quick, so that the move is not a blind one. */
    private static final int GRACE_NODES = 2000;

    /** This many are granted however late it is: the time may have gone before the search began. */
    private static final int LEAST_GRACE_NODES = 100;

    /** Iterations this far beyond a mate's length are unlikely to find a shorter one. */
    private static final int MATE_CONFIRMATION_PLIES = 12;

    /** A forced move is searched only far enough to give a score and a move to ponder on. */
    private static final int FORCED_MOVE_DEPTH = 6;

    private final Worker worker;
    private final SearchJob job;
    private final LongSupplier nodesOfAllThreads;
    private final TimeManagement time = new TimeManagement();

    StopRules(Worker worker, SearchJob job, LongSupplier nodesOfAllThreads) {
        this.worker = worker;
        this.job = job;
        this.nodesOfAllThreads = nodesOfAllThreads;
    }

    /** Checks the hard limits in the middle of an iteration, when the main thread has searched so many nodes. */
    boolean mustStop(long nodes) {
        job.checkHardLimits(nodesOfAllThreads.getAsLong());
        boolean graceIsOver = worker.completedDepth() > 0 || nodes >= GRACE_NODES;
        return job.isHalted() && (graceIsOver || (nodes >= LEAST_GRACE_NODES && job.isOverdue()));
    }

    @Override
    public void onWindowMissed() {
        if (worker.best().finding().bound() == Line.Bound.UPPER) {
            job.doubt();
        }
    }

    @Override
    public void onIteration(int depth) {
        Score score = worker.completedLines().get(0).score();
        if (score.isMate() && score.value() > 0 && score.value() <= job.limits().mateMoves()) {
            job.halt();
        }
        RootMove best = worker.best();
        double share = (double) best.nodes() / Math.max(1, worker.counter().nodes());
        double factor = time.update(depth, best.move(), best.finding().value(), share);
        boolean forced = worker.rootMoveCount() == 1 && depth >= FORCED_MOVE_DEPTH;
        boolean settled = score.isMate() && depth >= 2 * Math.abs(score.value()) + MATE_CONFIRMATION_PLIES;
        if (job.limits().clock().isPresent()) {
            job.checkSoftLimit(forced || settled ? 0 : factor);
        }
    }
}
