package kancil.eval.classical;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Color;
import kancil.board.Square;
import kancil.eval.Geometry;

/**
 * Which positions of king and pawn against king are won. White has the pawn, on files a to d. For each pawn and white
 * king a bitboard holds the losing squares of the black king, so that all 64 are solved at once, in milliseconds.
 */
final class KingAndPawnTable {
    private static final int STEP = 8;
    private static final int RANK_2 = 1;
    private static final int RANK_7 = 6;

    private final long[][] whiteToMove = new long[Square.COUNT][Square.COUNT];
    private final long[][] blackToMove = new long[Square.COUNT][Square.COUNT];

    KingAndPawnTable() {
        for (int rank = RANK_7; rank >= RANK_2; rank--) {
            for (int file = Square.FILE_A; file <= Square.FILE_D; file++) {
                solve(Square.of(file, rank));
            }
        }
    }

    boolean wins(Side strong, Side weak) {
        int pawn = Bitboards.first(strong.pawns);
        int view = Square.relative(strong.color, Square.file(pawn) > Square.FILE_D ? Square.FILE_H : Square.FILE_A);
        long[][] wins = strong.turn == 1 ? whiteToMove : blackToMove;
        return Bitboards.contains(wins[pawn ^ view][strong.king ^ view], weak.king ^ view);
    }

    private void solve(int pawn) {
        boolean grew = true;
        while (grew) {
            grew = false;
            for (int king = 0; king < Square.COUNT; king++) {
                if (king != pawn) {
                    grew |= extend(pawn, king);
                }
            }
        }
    }

    private boolean extend(int pawn, int king) {
        long apart = ~(Attacks.king(king) | Bitboards.of(king));
        long safe = apart & ~Attacks.pawn(Color.WHITE, pawn);
        long wins = (winsByKingMove(pawn, king) | winsByPush(pawn, king)) & safe & ~Bitboards.of(pawn);
        // Black loses if he can move, but only to squares that lose. Taking the pawn is not one of them.
        long losses = Geometry.around(safe) & ~Geometry.around(safe & ~wins) & apart & ~Bitboards.of(pawn);
        boolean grew = wins != whiteToMove[pawn][king];
        whiteToMove[pawn][king] = wins;
        blackToMove[pawn][king] = losses;
        return grew;
    }

    private long winsByKingMove(int pawn, int king) {
        long wins = 0;
        for (long rest = Attacks.king(king); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            wins |= blackToMove[pawn][Bitboards.first(rest)];
        }
        return wins;
    }

    private long winsByPush(int pawn, int king) {
        int stop = pawn + STEP;
        if (stop == king) {
            return 0;
        }
        long wins = blackToMove[stop][king];
        if (Square.rank(pawn) == RANK_7) {
            // A new queen wins unless she is taken; where she would stalemate, a rook or a waiting move does.
            wins = Square.distance(king, stop) == 1 ? -1L : ~Attacks.king(stop);
        } else if (Square.rank(pawn) == RANK_2) {
            wins |= blackToMove[stop + STEP][king];
        }
        return wins & ~Bitboards.of(stop);
    }
}
