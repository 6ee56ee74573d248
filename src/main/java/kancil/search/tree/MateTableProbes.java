package kancil.search.tree;

import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.MoveGenerator;
import kancil.eval.endgame.MateTables;
import kancil.search.table.Value;

/** One thread's use of the built-in {@link MateTables}, which answer a node with its mate and the line to it. */
final class MateTableProbes {
    private static final int NO_MATE = Integer.MAX_VALUE;

    /** The plies in which the search itself steers round repetitions, where the tables cannot. */
    private static final int STEERING_PLIES = 4;

    private final Tree tree;
    private final PvTable pv;
    private final int[] attacks = new int[MoveGenerator.CAPACITY];
    private final int[] defences = new int[MoveGenerator.CAPACITY];

    /** The move that the last call of {@link #pliesToLose} found to last longest. */
    private int longestDefence;

    /** The plies to mate from the nearest of the game's {@link Repetitions}. A longer mate may lead through it. */
    private int longestSureMate;

    MateTableProbes(Tree tree, PvTable pv) {
        this.tree = tree;
        this.pv = pv;
    }

    void start() {
        longestSureMate = NO_MATE;
        if (Long.bitCount(tree.board.occupied()) <= tree.settings.handicap().mateTableMen()) {
            Repetitions.forEach(tree.board, board -> longestSureMate = Math.min(longestSureMate, pliesToMate(board)));
        }
    }

    /** Returns a node's mate, a win if a repetition may delay the mate, or {@link Value#NONE}. */
    int probe(int ply, boolean isPv) {
        Board board = tree.board;
        if (Long.bitCount(board.occupied()) > tree.settings.handicap().mateTableMen()) {
            return Value.NONE;
        }
        boolean attacking = MateTables.covers(board, board.sideToMove());
        if (!attacking && !MateTables.covers(board, Color.opposite(board.sideToMove()))) {
            return Value.NONE;
        }
        int plies = attacking ? pliesToWin(board) : pliesToLose(board);
        if (plies > tree.pliesBeforeDraw()) {
            // A rook may win the queen, or be taken in time to start the count again.
            boolean isBare = !Bitboards.hasSeveral(attacking ? board.theirs() : board.ours());
            return isBare ? tree.drawValue(ply) : Value.NONE;
        }
        if (ply + plies >= Value.MAX_PLY) {
            return Value.NONE;
        }
        if (plies > longestSureMate && board.halfmoveClock() >= ply) {
            int win = Value.TABLEBASE_WIN - ply - plies;
            return ply < STEERING_PLIES ? Value.NONE : attacking ? win : -win;
        }
        if (isPv) {
            followLine(ply, plies);
        }
        return attacking ? Value.mateIn(ply + plies) : Value.matedIn(ply + plies);
    }

    private int pliesToMate(Board board) {
        if (MateTables.covers(board, board.sideToMove())) {
            return pliesToWin(board);
        }
        return MateTables.covers(board, Color.opposite(board.sideToMove())) ? pliesToLose(board) : NO_MATE;
    }

    private static int pliesToWin(Board board) {
        int moves = MateTables.movesToMate(board);
        return moves == MateTables.NO_MATE ? NO_MATE : 2 * moves - 1;
    }

    /** The tables hold only the attacker's turns, which halves them. */
    private int pliesToLose(Board board) {
        int count = MoveGenerator.all(board, defences, 0);
        int longest = count == 0 && !board.inCheck() ? NO_MATE : 0;
        for (int index = 0; index < count && longest != NO_MATE; index++) {
            board.make(defences[index]);
            int plies = pliesToWin(board);
            board.unmake();
            if (plies >= longest) {
                longest = plies == NO_MATE ? NO_MATE : plies + 1;
                longestDefence = defences[index];
            }
        }
        return longest;
    }

    private void followLine(int ply, int plies) {
        pv.enter(ply);
        if (plies > 0) {
            int move = plies % 2 == 0 ? longestDefence : quickestAttack(plies);
            tree.board.make(move);
            followLine(ply + 1, plies - 1);
            tree.board.unmake();
            pv.extend(ply, move);
        }
    }

    private int quickestAttack(int plies) {
        MoveGenerator.all(tree.board, attacks, 0);
        for (int index = 0; ; index++) {
            tree.board.make(attacks[index]);
            boolean keepsPace = pliesToLose(tree.board) == plies - 1;
            tree.board.unmake();
            if (keepsPace) {
                return attacks[index];
            }
        }
    }
}
