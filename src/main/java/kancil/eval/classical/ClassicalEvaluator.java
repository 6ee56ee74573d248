package kancil.eval.classical;

import kancil.board.Board;
import kancil.board.Color;
import kancil.eval.Evaluator;

/** Scores a position by the terms of chess lore. {@link Trace} shows them one by one. */
public final class ClassicalEvaluator implements Evaluator {
    public static final int MAX_PAWN_HASH_MEGABYTES = PawnTable.MAX_MEGABYTES;

    private final Side white = new Side(Color.WHITE);
    private final Side black = new Side(Color.BLACK);
    private final PawnTable pawnTable;

    /** Makes an evaluator for one thread. With 0 megabytes it remembers only the last pawn structure. */
    public ClassicalEvaluator(int pawnHashMegabytes) {
        pawnTable = new PawnTable(pawnHashMegabytes);
    }

    @Override
    public int evaluate(Board board) {
        white.load(board);
        black.load(board);
        int known = Endgames.score(board, white, black);
        int score = known == Endgames.UNKNOWN ? byTerms(board) : known;
        return score * (white.turn - black.turn);
    }

    // The sums spell out what Part lists, so that every call has one target for the JIT.
    private int byTerms(Board board) {
        int phase = Material.phase(white, black);
        long sum = pawnTable.score(board.pawnKey(), white, black)
                + quickTerms(board, white, black)
                - quickTerms(board, black, white);
        if (!Formula.isLazy(sum, phase)) {
            sum += Mobility.score(white, black) - Mobility.score(black, white);
            sum += attackTerms(white, black) - attackTerms(black, white);
        }
        int score = Formula.taper(sum, phase);
        return Formula.finish(score, Drawishness.scale(score, white, black, phase));
    }

    private static long quickTerms(Board board, Side us, Side them) {
        return Material.score(us, them) + PiecePlacement.score(board, us, them) + us.weigh(Terms.TEMPO, 0, us.turn);
    }

    private static long attackTerms(Side us, Side them) {
        return Pieces.score(us, them)
                + Threats.score(us, them)
                + PassedPawns.score(us, them)
                + KingAttack.score(us, them);
    }
}
