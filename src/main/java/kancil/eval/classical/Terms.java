package kancil.eval.classical;

import static kancil.eval.classical.Term.Role.BONUS;
import static kancil.eval.classical.Term.Role.DANGER;
import static kancil.eval.classical.Term.Role.SCALE;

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
    static final Term MATERIAL = list(BONUS, "material", 5); // piece type
    static final Term KNIGHT_WITH_PAWN = single(BONUS, "knight-with-pawn");
    static final Term ROOK_WITH_PAWN = single(BONUS, "rook-with-pawn");
    static final Term PAIR = list(BONUS, "pair", 4); // piece type
    static final Term MORE_OFFICERS = single(BONUS, "more-officers");
    static final Term ANY_PAWN = single(BONUS, "any-pawn");
    static final Term TEMPO = single(BONUS, "tempo");

    // Placement. Squares are mirrored so that the own king is on the right half.
    static final Term PAWN_PLACEMENT = table(BONUS, "pawn-placement", 8, 8);
    static final Term PIECE_PLACEMENT = table(BONUS, "piece-placement", 5 * 8, 8); // knight to king
    static final Term FROM_ENEMY_KING = table(BONUS, "from-enemy-king", 5 * 8, 8); // type and ranks apart; files apart
    static final Term CASTLING_RIGHTS = list(BONUS, "castling-rights", 3);

    // Pawn structure.
    static final Term ISOLATED = list(BONUS, "isolated", 2); // 1 with no enemy pawn ahead
    static final Term BACKWARD = list(BONUS, "backward", 2); // 1 with no enemy pawn ahead
    static final Term DOUBLED = list(BONUS, "doubled", 2); // 1 if isolated too
    static final Term PHALANX = list(BONUS, "phalanx", 8); // rank
    static final Term SUPPORTED = list(BONUS, "supported", 8); // rank
    static final Term RAMMED = list(BONUS, "rammed", 8); // rank
    static final Term CANDIDATE = list(BONUS, "candidate", 8); // rank
    static final Term PASSER = table(BONUS, "passer", 4, 8); // files from the edge; rank
    static final Term CONNECTED_PASSER = list(BONUS, "connected-passer", 8); // rank

    // A king and the pawns. The rank is that of the nearest pawn on a file by the king, or 0 for none.
    static final Term SHELTER = table(BONUS, "shelter", 4, 8); // files from the edge; rank
    static final Term KING_FILE_SHELTER = list(BONUS, "king-file-shelter", 8); // rank
    static final Term STORM = table(BONUS, "storm", 4, 8); // files from the edge; rank
    static final Term BLOCKED_STORM = list(BONUS, "blocked-storm", 8); // rank
    static final Term KING_TO_OWN_PASSER = table(BONUS, "king-to-own-passer", 8, 8); // rank; distance
    static final Term KING_TO_ENEMY_PASSER = table(BONUS, "king-to-enemy-passer", 8, 8); // rank; distance
    static final Term PAWNLESS_FLANK = single(BONUS, "pawnless-flank");

    // Mobility, by the number of squares.
    static final Term KNIGHT_MOBILITY = list(BONUS, "knight-mobility", 9);
    static final Term BISHOP_MOBILITY = list(BONUS, "bishop-mobility", 14);
    static final Term ROOK_MOBILITY = list(BONUS, "rook-mobility", 15);
    static final Term QUEEN_MOBILITY = list(BONUS, "queen-mobility", 28);

    // Pieces.
    static final Term KNIGHT_OUTPOST = single(BONUS, "knight-outpost");
    static final Term BISHOP_OUTPOST = single(BONUS, "bishop-outpost");
    static final Term REACHABLE_OUTPOST = single(BONUS, "reachable-outpost");
    static final Term MINOR_BEHIND_PAWN = single(BONUS, "minor-behind-pawn");
    static final Term STUCK_PAWN_ON_BISHOP_COLOR = single(BONUS, "stuck-pawn-on-bishop-color");
    static final Term BISHOP_ON_CENTER = single(BONUS, "bishop-on-center");
    static final Term ROOK_ON_OPEN_FILE = single(BONUS, "rook-on-open-file");
    static final Term ROOK_ON_HALF_OPEN_FILE = single(BONUS, "rook-on-half-open-file");

    // Threats, by turn.
    static final Term PAWN_ON_OFFICER = list(BONUS, "pawn-on-officer", 2);
    static final Term MINOR_ON_MINOR = list(BONUS, "minor-on-minor", 2);
    static final Term MINOR_ON_MAJOR = list(BONUS, "minor-on-major", 2);
    static final Term ROOK_ON_QUEEN = list(BONUS, "rook-on-queen", 2);
    static final Term WEAK_MINOR = list(BONUS, "weak-minor", 2);
    static final Term HANGING_OFFICER = list(BONUS, "hanging-officer", 2);
    static final Term HANGING_PAWN = list(BONUS, "hanging-pawn", 2);
    static final Term KING_ON_PAWN = list(BONUS, "king-on-pawn", 2);
    static final Term PUSH_THREAT = list(BONUS, "push-threat", 2);
    static final Term KNIGHT_HOP_AT_QUEEN = list(BONUS, "knight-hop-at-queen", 2);
    static final Term SLIDE_AT_QUEEN = list(BONUS, "slide-at-queen", 2);
    static final Term CONTESTED_SQUARE = single(BONUS, "contested-square");

    // Passed pawns among the pieces.
    static final Term PASSER_PATH = table(BONUS, "passer-path", 4, 8); // how free the way is; rank
    static final Term ESCORTED_PASSER = list(BONUS, "escorted-passer", 8); // rank
    static final Term ROOK_BEHIND_PASSER = single(BONUS, "rook-behind-passer");
    static final Term UNSTOPPABLE_PASSER = single(BONUS, "unstoppable-passer");

    // The attack on the enemy king.
    static final Term DANGER_BASE = table(DANGER, "danger-base", 2, 2); // 1 with a queen; turn
    static final Term KING_ATTACKERS = list(DANGER, "king-attackers", 6); // their number
    static final Term ZONE_ATTACK = list(DANGER, "zone-attack", 5); // piece type
    static final Term WEAK_ZONE_SQUARE = single(DANGER, "weak-zone-square");
    static final Term SAFE_CHECK = table(DANGER, "safe-check", 5, 2); // piece type; turn
    static final Term UNSAFE_CHECK = single(DANGER, "unsafe-check");
    static final Term ZONE_PAWN = single(DANGER, "zone-pawn");
    static final Term KING_FLIGHTS = list(DANGER, "king-flights", 9); // their number

    // What is left of a lead in endings that tend to be drawn. "Pawns" are those of the side that leads.
    static final Term UNWINNABLE = single(SCALE, "unwinnable");
    static final Term PAWNLESS = list(SCALE, "pawnless", 6); // lead in officers' points
    static final Term OPPOSITE_BISHOPS = table(SCALE, "opposite-bishops", 2, 9); // 1 with other officers; pawns
    static final Term ROOK_ENDING = table(SCALE, "rook-ending", 2, 5); // 1 with pawns on both wings; pawns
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
