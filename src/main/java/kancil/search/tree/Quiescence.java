package kancil.search.tree;

import kancil.board.Move;
import kancil.board.StaticExchange;
import kancil.eval.Evaluator;
import kancil.search.order.MovePicker;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;
import kancil.search.tuning.Tunable;

/**
 * Plays out the captures at the horizon, so that no position is judged in the middle of an exchange. It keeps its
 * facts in local variables, so a node may call it at its own ply.
 */
final class Quiescence {
    private static final Tunable FUTILITY_MARGIN = Tunable.of("QuiescenceFutility", 138, 50, 400);
    private static final Tunable VICTIM_PERCENT = Tunable.of("QuiescenceVictim", 190, 80, 300);
    private static final Tunable TOLERATED_LOSS = Tunable.of("QuiescenceLoss", 31, 0, 150);

    /** After this many captures, only recaptures are tried. */
    private static final int FREE_CAPTURES = 3;

    private final Tree tree;
    private final SearchStack stack;
    private final PvTable pv;
    private final TtAccess tt;
    private final StaticEvaluation evaluation;
    private final MateTableProbes mateTables;

    Quiescence(ThreadData data) {
        tree = data.tree;
        stack = data.stack;
        pv = data.pv;
        tt = data.tt;
        evaluation = data.evaluation;
        mateTables = data.mateTables;
    }

    int search(int ply, int alpha, int beta) {
        tt.prefetch(tree.board);
        int correction = evaluation.corrections.of(tree.board);
        boolean isPv = beta - alpha > 1;
        if (isPv) {
            pv.enter(ply);
        }
        if (ply >= Value.MAX_PLY || tree.isStopped() || tree.isDrawn(ply)) {
            return tree.drawValue(ply);
        }
        int mate = mateTables.probe(ply, isPv);
        if (mate != Value.NONE) {
            return mate;
        }
        long entry = tt.probe(tree.board);
        int ttScore = TtEntry.score(entry, ply);
        if (!isPv && TtEntry.decides(entry, ttScore, beta)) {
            return ttScore;
        }
        if (tree.board.inCheck()) {
            return searchMoves(ply, alpha, beta, entry, Value.NONE, Value.matedIn(ply));
        }
        int rawEvaluation = evaluation.raw(tree.board, entry);
        int standPat = StaticEvaluation.corrected(tree.board, rawEvaluation, correction);
        if (rawEvaluation != Evaluator.KNOWN_DRAW
                && !Value.isDecisive(ttScore)
                && TtEntry.decides(entry, ttScore, standPat)) {
            standPat = ttScore;
        }
        if (standPat < beta) {
            return searchMoves(ply, alpha, beta, entry, rawEvaluation, standPat);
        }
        if (entry == TtEntry.MISSING) {
            tt.store(tree.board, TtEntry.ofEvaluation(rawEvaluation, false));
        }
        return tempered(standPat, beta);
    }

    private int searchMoves(int ply, int floor, int beta, long entry, int rawEvaluation, int standPat) {
        MovePicker picker = startPicker(ply, entry);
        int alpha = Math.max(floor, standPat);
        int bestScore = standPat;
        int bestMove = Move.NONE;
        int tried = 0;
        for (int move = picker.next(tree.board); move != Move.NONE; move = picker.next(tree.board)) {
            if (!Value.isLoss(bestScore)) {
                // One escape from check is enough to know that this is no mate.
                picker.skipQuiet();
                if (isFutile(move, standPat, alpha)) {
                    // The node's bound must allow for what the capture would have reached.
                    bestScore = Math.max(bestScore, hopeFor(move, standPat) - FUTILITY_MARGIN.get() / 2);
                    continue;
                }
                if (isHopeless(move, tried, standPat, alpha)) {
                    continue;
                }
            }
            tried++;
            tree.make(ply, move);
            int score = -search(ply + 1, -beta, -alpha);
            tree.unmake();
            if (tree.isStopped()) {
                return Value.DRAW;
            }
            bestScore = Math.max(bestScore, score);
            if (score > alpha) {
                bestMove = move;
                if (score >= beta) {
                    bestScore = tempered(score, beta);
                    break;
                }
                alpha = score;
                pv.extend(ply, move);
            }
        }
        int bound = bestScore >= beta ? TtEntry.LOWER : TtEntry.UPPER;
        int stored = Value.toTable(bestScore, ply);
        tt.store(
                tree.board,
                TtEntry.of(bestMove, stored, rawEvaluation, TtEntry.QUIESCENCE_DEPTH, bound, TtEntry.ttPv(entry)));
        return bestScore;
    }

    private MovePicker startPicker(int ply, long entry) {
        MovePicker picker = stack.at(ply).picker;
        if (tree.board.inCheck()) {
            picker.startAll(TtAccess.legalMove(tree.board, entry), Move.NONE);
        } else {
            picker.startNoisy(Move.isNoisy(TtEntry.move(entry)) ? TtAccess.legalMove(tree.board, entry) : Move.NONE);
        }
        return picker;
    }

    /** Far below alpha, a small victim is not enough. */
    private boolean isFutile(int move, int standPat, int alpha) {
        return isOptional(move) && hopeFor(move, standPat) <= alpha && !tree.board.givesDirectCheck(move);
    }

    private int hopeFor(int move, int standPat) {
        return standPat + FUTILITY_MARGIN.get() + VICTIM_PERCENT.get() * StaticExchange.gain(tree.board, move) / 100;
    }

    private boolean isHopeless(int move, int tried, int standPat, int alpha) {
        if (!Move.isNoisy(move) || Move.isUnderPromotion(move) || isOverlooked(move)) {
            return true;
        }
        boolean isOptional = isOptional(move);
        if (isOptional && tried >= FREE_CAPTURES) {
            return true;
        }
        // Far below alpha, an even trade is not enough.
        boolean mustGain = isOptional && standPat + FUTILITY_MARGIN.get() <= alpha;
        return !StaticExchange.atLeast(tree.board, move, mustGain ? 1 : -TOLERATED_LOSS.get());
    }

    /** Evasions, recaptures and promotions are tried however far below alpha the node stands. */
    private boolean isOptional(int move) {
        return !tree.board.inCheck() && Move.to(move) != Move.to(tree.board.lastMove()) && !Move.isPromotion(move);
    }

    /** A weak level misses some captures, always the same ones in a position. */
    private boolean isOverlooked(int move) {
        int percent = tree.settings.handicap().overlookedPercent();
        return percent > 0 && Math.floorMod(tree.board.likelyKeyAfter(move), 100) < percent;
    }

    /** A score from so shallow a look is trusted only half way beyond beta. */
    private static int tempered(int score, int beta) {
        return Value.isDecisive(score) || Value.isDecisive(beta) ? score : (score + beta) / 2;
    }
}
