package kancil.search;

import kancil.board.Board;
import kancil.board.Move;
import kancil.board.StaticExchange;

/**
 * Plays out the captures at the horizon, so that no position is judged in the middle of an exchange. It keeps its
 * facts in local variables, so a node may call it at its own ply.
 */
final class Quiescence {
    private static final Tunable FUTILITY_MARGIN = Tunable.of("QuiescenceFutility", 170, 50, 400);
    private static final Tunable TOLERATED_LOSS = Tunable.of("QuiescenceLoss", 40, 0, 150);

    /** After this many captures, only recaptures are tried. */
    private static final int FREE_CAPTURES = 2;

    private final Tree tree;

    Quiescence(Tree tree) {
        this.tree = tree;
    }

    int search(int ply, int alpha, int beta) {
        boolean isPv = beta - alpha > 1;
        if (isPv) {
            tree.enterPv(ply);
        }
        if (ply >= Scores.MAX_PLY || tree.isDrawn(ply)) {
            return Scores.DRAW;
        }
        long entry = tree.probe();
        int tableScore = Entry.score(entry, ply);
        if (!isPv && Entry.decides(entry, tableScore, beta)) {
            return tableScore;
        }
        if (tree.board.inCheck()) {
            return searchMoves(ply, alpha, beta, entry, Scores.NONE, Scores.matedIn(ply));
        }
        int rawEvaluation = tree.rawEvaluation(entry);
        int standPat = tree.corrected(rawEvaluation, tree.corrections.of(tree.board));
        if (!Scores.isDecisive(tableScore) && Entry.decides(entry, tableScore, standPat)) {
            standPat = tableScore;
        }
        if (standPat < beta) {
            return searchMoves(ply, alpha, beta, entry, rawEvaluation, standPat);
        }
        if (entry == Entry.MISSING) {
            tree.store(Entry.ofEvaluation(rawEvaluation, false));
        }
        return tempered(standPat, beta);
    }

    private int searchMoves(int ply, int floor, int beta, long entry, int rawEvaluation, int standPat) {
        MovePicker picker = startPicker(ply, entry);
        int alpha = Math.max(floor, standPat);
        int bestScore = standPat;
        int bestMove = Move.NONE;
        int tried = 0;
        for (int move = picker.next(); move != Move.NONE; move = picker.next()) {
            if (!Scores.isLoss(bestScore)) {
                // One escape from check is enough to know that this is no mate.
                picker.skipQuiet();
                if (isHopeless(move, tried, standPat, alpha)) {
                    continue;
                }
            }
            tried++;
            tree.make(ply, move);
            int score = -search(ply + 1, -beta, -alpha);
            tree.board.unmake();
            if (tree.isStopped()) {
                return Scores.DRAW;
            }
            bestScore = Math.max(bestScore, score);
            if (score > alpha) {
                bestMove = move;
                if (score >= beta) {
                    bestScore = tempered(score, beta);
                    break;
                }
                alpha = score;
                tree.variations.extend(ply, move);
            }
        }
        int bound = bestScore >= beta ? Entry.LOWER : Entry.UPPER;
        int stored = Scores.toTable(bestScore, ply);
        tree.store(Entry.of(bestMove, stored, rawEvaluation, Entry.QUIESCENCE_DEPTH, bound, Entry.wasPv(entry)));
        return bestScore;
    }

    private MovePicker startPicker(int ply, long entry) {
        MovePicker picker = tree.frame(ply).picker;
        if (tree.board.inCheck()) {
            picker.startAll(tree.legalMoveOf(entry), Move.NONE);
        } else {
            picker.startNoisy(Move.isNoisy(Entry.move(entry)) ? tree.legalMoveOf(entry) : Move.NONE);
        }
        return picker;
    }

    private boolean isHopeless(int move, int tried, int standPat, int alpha) {
        Board board = tree.board;
        if (!Move.isNoisy(move) || Move.isUnderPromotion(move) || isOverlooked(move)) {
            return true;
        }
        boolean recaptures = Move.to(move) == Move.to(board.lastMove());
        if (!board.inCheck() && !recaptures && !Move.isPromotion(move)) {
            if (tried >= FREE_CAPTURES) {
                return true;
            }
            // Far below alpha, an even trade is not enough.
            if (standPat + FUTILITY_MARGIN.get() <= alpha) {
                return !StaticExchange.atLeast(board, move, 1);
            }
        }
        return !StaticExchange.atLeast(board, move, -TOLERATED_LOSS.get());
    }

    /** A weak level misses some captures, always the same ones in a position. */
    private boolean isOverlooked(int move) {
        int percent = tree.settings.overlookedPercent();
        return percent > 0 && Math.floorMod(tree.board.likelyKeyAfter(move), 100) < percent;
    }

    /** A score from so shallow a look is trusted only half way beyond beta. */
    private static int tempered(int score, int beta) {
        return Scores.isDecisive(score) || Scores.isDecisive(beta) ? score : (score + beta) / 2;
    }
}
