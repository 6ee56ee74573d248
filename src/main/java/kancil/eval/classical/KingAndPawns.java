package kancil.eval.classical;

import static kancil.eval.classical.Terms.BLOCKED_STORM;
import static kancil.eval.classical.Terms.KING_FILE_SHELTER;
import static kancil.eval.classical.Terms.KING_TO_ENEMY_PASSER;
import static kancil.eval.classical.Terms.KING_TO_OWN_PASSER;
import static kancil.eval.classical.Terms.PAWNLESS_FLANK;
import static kancil.eval.classical.Terms.PAWN_PLACEMENT;
import static kancil.eval.classical.Terms.SHELTER;
import static kancil.eval.classical.Terms.STORM;

import kancil.board.Bitboards;
import kancil.board.Square;
import kancil.eval.Geometry;

/** The terms that depend on the pawns and on a side's own king. */
final class KingAndPawns {
    private KingAndPawns() {}

    static long score(Side us, Side them) {
        return placement(us)
                + shelter(us, them)
                + passerDistances(us, KING_TO_OWN_PASSER, us.color, us.passers(them))
                + passerDistances(us, KING_TO_ENEMY_PASSER, them.color, them.passers(us))
                + us.weigh(PAWNLESS_FLANK, 0, 1 - Geometry.any(Geometry.flank(us.king) & (us.pawns | them.pawns)));
    }

    private static long placement(Side us) {
        int view = us.view();
        long score = 0;
        for (long rest = us.pawns; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            score += us.entry(PAWN_PLACEMENT, Bitboards.first(rest) ^ view);
        }
        return score;
    }

    private static long shelter(Side us, Side them) {
        long notBehindKing = -1L << Square.of(Square.FILE_A, Square.relativeRank(us.color, us.king));
        long ours = Geometry.relative(us.color, us.pawns) & notBehindKing;
        long theirs = Geometry.relative(us.color, them.pawns) & notBehindKing;
        int middle = Geometry.offEdge(Square.file(us.king));
        return us.entry(KING_FILE_SHELTER, lowestRank(ours, Square.file(us.king)))
                + shelterOnFile(us, ours, theirs, middle - 1)
                + shelterOnFile(us, ours, theirs, middle)
                + shelterOnFile(us, ours, theirs, middle + 1);
    }

    private static long shelterOnFile(Side us, long ours, long theirs, int file) {
        int shield = lowestRank(ours, file);
        int stormer = lowestRank(theirs, file);
        int fromEdge = Geometry.fromEdge(file);
        boolean blocked = shield != 0 && stormer == shield + 1;
        return us.entry(SHELTER, fromEdge, shield)
                + (blocked ? us.entry(BLOCKED_STORM, stormer) : us.entry(STORM, fromEdge, stormer));
    }

    // With no pawn on the file the square is NONE, which the mask turns into rank 0.
    private static int lowestRank(long pawns, int file) {
        return Square.rank(Bitboards.first(pawns & Bitboards.file(file)) & 63);
    }

    private static long passerDistances(Side us, Term term, int owner, long passers) {
        long score = 0;
        for (long rest = passers; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int pawn = Bitboards.first(rest);
            int distance = Square.distance(us.king, pawn + Square.forward(owner));
            score += us.entry(term, Square.relativeRank(owner, pawn), distance);
        }
        return score;
    }
}
