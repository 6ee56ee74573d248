package kancil.eval.nnue;

import static kancil.board.Bitboards.forward;
import static kancil.eval.Geometry.behind;
import static kancil.eval.Geometry.beside;
import static kancil.eval.Geometry.files;
import static kancil.eval.Geometry.stepBack;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Color;
import kancil.board.Square;
import kancil.eval.Geometry;

/** Finds the pieces of one side that show each {@link Motif}. */
final class MotifFinder {
    private static final int THIRD_RANK = 2;

    /** By a pawn's colour and the enemy king's square, the pawns whose square that king is outside. */
    private static final long[] OUT_OF_REACH = new long[Color.COUNT * Square.COUNT];

    static {
        for (int index = 0; index < OUT_OF_REACH.length; index++) {
            for (int pawn = 0; pawn < Square.COUNT; pawn++) {
                int goal = Geometry.promotionSquare(index / Square.COUNT, pawn);
                boolean outruns = Square.distance(index % Square.COUNT, goal) > Square.distance(pawn, goal);
                OUT_OF_REACH[index] |= outruns ? Bitboards.of(pawn) : 0;
            }
        }
    }

    private MotifFinder() {}

    static void mark(Army ours, Army theirs, ThreatInputs found) {
        markPassedPawns(ours, theirs, found);
        markStructure(ours, theirs, found);
        markPawnPushes(ours, theirs, found);
        markShields(ours, theirs, found);
        found.mark(Motif.EN_PRISE, ours.enPrise(theirs));
    }

    private static void markPassedPawns(Army ours, Army theirs, ThreatInputs found) {
        long opposed = behind(ours.color, theirs.pawns);
        long passed = ours.pawns & ~opposed & ~beside(opposed);
        long stops = ours.all | theirs.all | (theirs.attacks & ~ours.attacks);
        long obstacles = theirs.all | theirs.attacks;
        found.mark(Motif.PASSED, passed);
        found.mark(Motif.FREE_TO_ADVANCE, passed & ~stepBack(ours.color, stops));
        found.mark(Motif.CLEAR_PATH, passed & ~obstacles & ~behind(ours.color, obstacles));
        found.mark(Motif.OUTRUNS_KING, passed & OUT_OF_REACH[ours.color * Square.COUNT + theirs.kingSquare]);
        found.mark(Motif.OPEN_FILE, ours.pawns & ~opposed & ~passed);
    }

    private static void markStructure(Army ours, Army theirs, ThreatInputs found) {
        long ourFiles = files(ours.pawns);
        long theirFiles = files(theirs.pawns);
        found.mark(Motif.PHALANX, ours.pawns & beside(ours.pawns));
        found.mark(Motif.ISOLATED, ours.pawns & ~beside(ourFiles));
        found.mark(Motif.DOUBLED, ours.pawns & behind(ours.color, ours.pawns));
        found.mark(Motif.RAMMED, ours.pawns & stepBack(ours.color, theirs.pawns));
        found.mark(Motif.BLOCKADED, ours.pawns & stepBack(ours.color, theirs.all & ~theirs.pawns));
        found.mark(Motif.OPEN_FILE, ours.rooks & ~ourFiles & ~theirFiles);
        found.mark(Motif.HALF_OPEN_FILE, ours.rooks & ~ourFiles & theirFiles);
    }

    private static void markPawnPushes(Army ours, Army theirs, ThreatInputs found) {
        long empty = ~(ours.all | theirs.all);
        long single = forward(ours.color, ours.pawns) & empty;
        long doubled = forward(ours.color, single & Bitboards.relativeRank(ours.color, THIRD_RANK)) & empty;
        long contacts = (single & theirs.pawnAttacks) | stepBack(ours.color, doubled & theirs.pawnAttacks);
        long safe = (single | doubled) & ~theirs.pawnAttacks & (ours.attacks | ~theirs.attacks);
        found.mark(Motif.LEVER, stepBack(ours.color, contacts));
        found.mark(Motif.KICKABLE, Attacks.pawns(ours.color, safe) & theirs.all & ~theirs.pawns & ~theirs.king);
    }

    /** Marks the pieces that stand alone between our king and a slider of theirs. */
    private static void markShields(Army ours, Army theirs, ThreatInputs found) {
        long inSight = ours.bishopChecks | ours.rookChecks;
        long hidden = (ours.all | theirs.all) & ~inSight;
        long snipers = (Attacks.bishop(ours.kingSquare, hidden) & (theirs.bishops | theirs.queens))
                | (Attacks.rook(ours.kingSquare, hidden) & (theirs.rooks | theirs.queens));
        for (long rest = snipers & hidden; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            long line = Attacks.between(ours.kingSquare, Bitboards.first(rest));
            found.mark(Motif.PINNED, line & ours.all);
            found.mark(Motif.MASKS_CHECK, line & theirs.all & ~theirs.king);
        }
    }
}
