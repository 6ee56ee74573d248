package kancil.eval.classical;

import static kancil.eval.classical.Term.Role.DANGER;
import static kancil.eval.classical.Term.Role.QUICK;
import static kancil.eval.classical.Term.Role.SCALE;
import static kancil.eval.classical.Term.Role.SLOW;

import java.util.ArrayList;
import java.util.List;
import kancil.eval.classical.Term.Role;

/**
 * Every term, in the order of the weights file. A comment gives a table's index as "row; column". Ranks count from the
 * owner's side, and "turn" is 1 for the side to move and 0 for the other.
 */
final class Terms {
    private static final List<Term> DECLARED = new ArrayList<>();

    // Material.
    static final Term MATERIAL = list(QUICK, "material", 5); // piece type
    static final Term PAWN_COUNT = list(QUICK, "pawn-count", 9);
    static final Term PIECE_WITH_PAWN = list(QUICK, "piece-with-pawn", 5); // piece type
    static final Term PAIR = list(QUICK, "pair", 4); // piece type
    static final Term OFFICER_LEAD = list(QUICK, "officer-lead", 3); // more officers than the enemy, up to 2
    static final Term TEMPO = single(QUICK, "tempo");

    // Placement. Squares are mirrored so that the own king is on the right half.
    static final Term PAWN_PLACEMENT = table(QUICK, "pawn-placement", 8, 8);
    static final Term PIECE_PLACEMENT = table(QUICK, "piece-placement", 5 * 8, 8); // knight to king
    static final Term FROM_ENEMY_KING = table(QUICK, "from-enemy-king", 5 * 8, 8); // type and ranks apart; files apart
    static final Term CASTLING_RIGHTS = list(QUICK, "castling-rights", 3);

    // Pawn structure.
    static final Term ISOLATED = list(QUICK, "isolated", 2); // 1 with no enemy pawn ahead
    static final Term BACKWARD = list(QUICK, "backward", 2); // 1 with no enemy pawn ahead
    static final Term DOUBLED = list(QUICK, "doubled", 2); // 1 if isolated too
    static final Term PHALANX = list(QUICK, "phalanx", 8); // rank
    static final Term SUPPORTED = list(QUICK, "supported", 8); // rank
    static final Term RAMMED = list(QUICK, "rammed", 8); // rank
    static final Term CANDIDATE = list(QUICK, "candidate", 8); // rank
    static final Term PASSER = table(QUICK, "passer", 4, 8); // files from the edge; rank
    static final Term CONNECTED_PASSER = list(QUICK, "connected-passer", 8); // rank

    // A king and the pawns. The rank is that of the nearest pawn on a file by the king, or 0 for none.
    static final Term SHELTER = table(QUICK, "shelter", 4, 8); // files from the edge; rank
    static final Term KING_FILE_SHELTER = list(QUICK, "king-file-shelter", 8); // rank
    static final Term STORM = table(QUICK, "storm", 4, 8); // files from the edge; rank
    static final Term BLOCKED_STORM = list(QUICK, "blocked-storm", 8); // rank
    static final Term KING_TO_OWN_PASSER = table(QUICK, "king-to-own-passer", 8, 8); // rank; distance
    static final Term KING_TO_ENEMY_PASSER = table(QUICK, "king-to-enemy-passer", 8, 8); // rank; distance
    static final Term PAWNLESS_FLANK = single(QUICK, "pawnless-flank");

    // Mobility, by the number of squares.
    static final Term KNIGHT_MOBILITY = list(SLOW, "knight-mobility", 9);
    static final Term BISHOP_MOBILITY = list(SLOW, "bishop-mobility", 14);
    static final Term ROOK_MOBILITY = list(SLOW, "rook-mobility", 15);
    static final Term QUEEN_MOBILITY = list(SLOW, "queen-mobility", 28);

    // Pieces.
    static final Term KNIGHT_OUTPOST = single(SLOW, "knight-outpost");
    static final Term BISHOP_OUTPOST = single(SLOW, "bishop-outpost");
    static final Term REACHABLE_OUTPOST = single(SLOW, "reachable-outpost");
    static final Term MINOR_BEHIND_PAWN = single(SLOW, "minor-behind-pawn");
    static final Term MINOR_BY_KING = single(SLOW, "minor-by-king");
    static final Term PAWN_ON_BISHOP_COLOR = single(SLOW, "pawn-on-bishop-color");
    static final Term STUCK_PAWN_ON_BISHOP_COLOR = single(SLOW, "stuck-pawn-on-bishop-color");
    static final Term BISHOP_ON_CENTER = single(SLOW, "bishop-on-center");
    static final Term ROOK_ON_OPEN_FILE = single(SLOW, "rook-on-open-file");
    static final Term ROOK_ON_HALF_OPEN_FILE = single(SLOW, "rook-on-half-open-file");
    static final Term ROOK_BEHIND_STUCK_PAWN = single(SLOW, "rook-behind-stuck-pawn");
    static final Term SPACE = single(SLOW, "space");

    // Threats, by turn.
    static final Term PAWN_ON_OFFICER = list(SLOW, "pawn-on-officer", 2);
    static final Term MINOR_ON_MINOR = list(SLOW, "minor-on-minor", 2);
    static final Term MINOR_ON_MAJOR = list(SLOW, "minor-on-major", 2);
    static final Term ROOK_ON_QUEEN = list(SLOW, "rook-on-queen", 2);
    static final Term WEAK_MINOR = list(SLOW, "weak-minor", 2);
    static final Term WEAK_PAWN = list(SLOW, "weak-pawn", 2);
    static final Term HANGING_OFFICER = list(SLOW, "hanging-officer", 2);
    static final Term HANGING_PAWN = list(SLOW, "hanging-pawn", 2);
    static final Term KING_ON_PAWN = list(SLOW, "king-on-pawn", 2);
    static final Term PUSH_THREAT = list(SLOW, "push-threat", 2);
    static final Term KNIGHT_HOP_AT_QUEEN = list(SLOW, "knight-hop-at-queen", 2);
    static final Term SLIDE_AT_QUEEN = list(SLOW, "slide-at-queen", 2);
    static final Term SAFE_PUSH = single(SLOW, "safe-push");
    static final Term CONTESTED_SQUARE = single(SLOW, "contested-square");

    // Passed pawns among the pieces.
    static final Term PASSER_PATH = table(SLOW, "passer-path", 4, 8); // how free the way is; rank
    static final Term ESCORTED_PASSER = list(SLOW, "escorted-passer", 8); // rank
    static final Term ROOK_BEHIND_PASSER = single(SLOW, "rook-behind-passer");
    static final Term UNSTOPPABLE_PASSER = single(SLOW, "unstoppable-passer");

    // The attack on the enemy king.
    static final Term DANGER_BASE = table(DANGER, "danger-base", 2, 2); // 1 with a queen; turn
    static final Term KING_ATTACKERS = list(DANGER, "king-attackers", 6); // their number
    static final Term ZONE_ATTACK = list(DANGER, "zone-attack", 5); // piece type
    static final Term WEAK_ZONE_SQUARE = single(DANGER, "weak-zone-square");
    static final Term SAFE_CHECK = table(DANGER, "safe-check", 5, 2); // piece type; turn
    static final Term UNSAFE_CHECK = single(DANGER, "unsafe-check");
    static final Term FLANK_ATTACK = single(DANGER, "flank-attack");
    static final Term FLANK_DEFENCE = single(DANGER, "flank-defence");
    static final Term ZONE_PAWN = single(DANGER, "zone-pawn");
    static final Term OPEN_LINE_TO_KING = single(DANGER, "open-line-to-king");
    static final Term KING_FLIGHTS = list(DANGER, "king-flights", 9); // their number

    // What is left of a lead in endings that tend to be drawn. "Pawns" are those of the side that leads.
    static final Term UNWINNABLE = single(SCALE, "unwinnable");
    static final Term PAWNLESS = list(SCALE, "pawnless", 6); // lead in officers' points
    static final Term OPPOSITE_BISHOPS = table(SCALE, "opposite-bishops", 2, 9); // 1 with other officers; pawns
    static final Term PAWN_ENDING = table(SCALE, "pawn-ending", 2, 5); // 1 with pawns on both wings; pawns
    static final Term ROOK_ENDING = table(SCALE, "rook-ending", 2, 5); // likewise
    static final Term FEW_PAWNS = table(SCALE, "few-pawns", 2, 5); // likewise

    static final List<Term> ALL = List.copyOf(DECLARED);
    static final int WEIGHT_COUNT = nextOffset();

    private Terms() {}

    private static Term single(Role role, String name) {
        return list(role, name, 1);
    }

    private static Term list(Role role, String name, int length) {
        return table(role, name, 1, length);
    }

    private static Term table(Role role, String name, int rows, int columns) {
        Term term = new Term(name, role, nextOffset(), rows, columns);
        DECLARED.add(term);
        return term;
    }

    private static int nextOffset() {
        return DECLARED.isEmpty() ? 0 : DECLARED.get(DECLARED.size() - 1).end();
    }
}
