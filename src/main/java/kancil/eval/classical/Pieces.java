package kancil.eval.classical;

import static kancil.board.Bitboards.LIGHT_SQUARES;
import static kancil.eval.Geometry.any;
import static kancil.eval.Geometry.files;
import static kancil.eval.Geometry.relative;
import static kancil.eval.Geometry.stepBack;
import static kancil.eval.classical.Terms.BISHOP_ON_CENTER;
import static kancil.eval.classical.Terms.BISHOP_OUTPOST;
import static kancil.eval.classical.Terms.KNIGHT_OUTPOST;
import static kancil.eval.classical.Terms.MINOR_BEHIND_PAWN;
import static kancil.eval.classical.Terms.REACHABLE_OUTPOST;
import static kancil.eval.classical.Terms.ROOK_ON_HALF_OPEN_FILE;
import static kancil.eval.classical.Terms.ROOK_ON_OPEN_FILE;
import static kancil.eval.classical.Terms.STUCK_PAWN_ON_BISHOP_COLOR;

import kancil.eval.Geometry;

/** How well the officers suit the pawns: outposts, good and bad bishops and open files. */
final class Pieces {
    private static final long RANKS_4_TO_6 = 0x0000ffffff000000L;

    private Pieces() {}

    static long score(Side us, Side them) {
        return minors(us, them) + bishops(us, them) + rooks(us, them);
    }

    private static long minors(Side us, Side them) {
        long exposed = them.pawnAttacks | Geometry.ahead(them.color, them.pawnAttacks);
        long outposts = relative(us.color, RANKS_4_TO_6) & us.pawnAttacks & ~exposed;
        return us.each(KNIGHT_OUTPOST, outposts & us.knights)
                + us.each(BISHOP_OUTPOST, outposts & us.bishops)
                + us.each(REACHABLE_OUTPOST, outposts & us.knightAttacks & ~us.men)
                + us.each(MINOR_BEHIND_PAWN, us.minors() & stepBack(us.color, us.pawns | them.pawns));
    }

    private static long bishops(Side us, Side them) {
        long stuckPawns = us.pawns & stepBack(us.color, us.men | them.men);
        long colors =
                (LIGHT_SQUARES * any(us.bishops & LIGHT_SQUARES)) | (~LIGHT_SQUARES * any(us.bishops & ~LIGHT_SQUARES));
        return us.each(STUCK_PAWN_ON_BISHOP_COLOR, stuckPawns & colors & Geometry.CENTER_FILES)
                + us.each(BISHOP_ON_CENTER, us.bishopAttacks & Geometry.CENTER);
    }

    private static long rooks(Side us, Side them) {
        long free = us.rooks & ~files(us.pawns);
        long theirFiles = files(them.pawns);
        return us.each(ROOK_ON_OPEN_FILE, free & ~theirFiles) + us.each(ROOK_ON_HALF_OPEN_FILE, free & theirFiles);
    }
}
