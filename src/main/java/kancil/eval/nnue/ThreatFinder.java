package kancil.eval.nnue;

import java.util.Arrays;
import kancil.board.Color;
import kancil.board.Piece;

/** Finds the {@link ThreatInputs} that a network of one shape takes from a position. For one thread. */
public final class ThreatFinder {
    private final Army white = new Army(Color.WHITE);
    private final Army black = new Army(Color.BLACK);
    private final boolean motifs;

    public ThreatFinder(Shape shape) {
        motifs = shape.motifs();
    }

    /** Fills {@code found} from a bitboard for each piece. */
    public void find(long[] pieces, ThreatInputs found) {
        white.place(pieces);
        black.place(pieces);
        white.findAttacks(white.all | black.all);
        black.findAttacks(white.all | black.all);
        found.place(white, black);
        findTargets(white, black, found.sets);
        findTargets(black, white, found.sets);
        if (motifs) {
            Arrays.fill(found.sets, Piece.COUNT, ThreatInputs.SETS, 0);
            MotifFinder.mark(white, black, found);
            MotifFinder.mark(black, white, found);
            Summaries.find(white, black, found.summaries);
        }
    }

    private static void findTargets(Army ours, Army theirs, long[] targets) {
        long wanted = (ours.all & ~ours.king) | theirs.all | theirs.kingAttacks;
        targets[Piece.of(ours.color, Piece.PAWN)] = wanted & ours.pawnAttacks;
        targets[Piece.of(ours.color, Piece.KNIGHT)] = wanted & ours.knightAttacks;
        targets[Piece.of(ours.color, Piece.BISHOP)] = wanted & ours.bishopAttacks;
        targets[Piece.of(ours.color, Piece.ROOK)] = wanted & ours.rookAttacks;
        targets[Piece.of(ours.color, Piece.QUEEN)] = wanted & ours.queenAttacks;
        targets[Piece.of(ours.color, Piece.KING)] = wanted & ours.kingAttacks;
    }
}
