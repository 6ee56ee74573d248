package kancil.study.tactics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.board.StaticExchange;

/**
 * The material that the attacker of a line comes out with. It is counted only where no exchange is under way, and from
 * before the move that allowed the line, so that a recapture wins nothing.
 *
 * @param plies how much of the line it takes to win it
 * @param pawns its textbook value; zero or less if nothing is won
 */
record MaterialGain(Sequence line, int plies, int pawns) {
    /** Later moves of an engine's line are little more than guesses. */
    private static final int HORIZON_PLIES = 8;

    private static final List<String> COUNTS = List.of("a", "two", "three", "four", "five", "six", "seven", "eight");

    /** Once this many pawns are won, what is picked up later is not worth a longer line. */
    private static final int DECISIVE_PAWNS = 3;

    static MaterialGain of(Sequence line) {
        int end = 0;
        for (int plies = 1; plies <= line.length() && end < HORIZON_PLIES; plies++) {
            end = isSettled(line, plies) ? plies : end;
        }
        int lasting = end == 0 ? 0 : gain(line, end);
        if (lasting <= 0) {
            return new MaterialGain(line, 0, lasting);
        }
        int enough = Math.max(1, Math.min(DECISIVE_PAWNS, lasting - 1));
        int shortest = end;
        int kept = lasting;
        for (int plies = end - 1; plies > 0; plies--) {
            int gain = gain(line, plies);
            if (gain >= enough && gain <= Math.min(kept, gain(line, plies + 1))) {
                shortest = plies;
            }
            kept = isSettled(line, plies) ? Math.min(kept, gain) : kept;
        }
        return new MaterialGain(line, shortest, gain(line, shortest));
    }

    /** Returns words such as "a rook and a pawn for a knight". */
    String text() {
        int[] surplus = IntStream.range(Piece.PAWN, Piece.KING)
                .map(type -> gain(line, plies, type))
                .toArray();
        while (surplus[Piece.KNIGHT] * surplus[Piece.BISHOP] < 0) {
            surplus[Piece.KNIGHT] -= Integer.signum(surplus[Piece.KNIGHT]);
            surplus[Piece.BISHOP] -= Integer.signum(surplus[Piece.BISHOP]);
        }
        boolean promotes = line.moves().subList(0, plies).stream().anyMatch(Move::isPromotion);
        String given = list(Arrays.stream(surplus).map(count -> -count).toArray());
        // After a promotion, the difference in pieces is not what was captured.
        return promotes ? "material" : list(surplus) + (given.isEmpty() ? "" : " for " + given);
    }

    private static String list(int[] counts) {
        List<String> items = new ArrayList<>();
        for (int type = Piece.QUEEN; type >= Piece.PAWN; type--) {
            if (counts[type] > 0) {
                String count = COUNTS.get(Math.min(counts[type], COUNTS.size()) - 1);
                items.add(count + " " + Piece.typeName(type) + (counts[type] > 1 ? "s" : ""));
            }
        }
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    private static boolean isSettled(Sequence line, int plies) {
        Board board = line.before(plies);
        if (plies == line.length()) {
            int square = line.to(plies - 1);
            return Arrays.stream(board.legalMoves())
                    .noneMatch(move -> Move.to(move) == square && StaticExchange.atLeast(board, move, 1));
        }
        return !board.inCheck()
                && !Move.isNoisy(line.moves().get(plies))
                && !line.after(plies).inCheck();
    }

    private static int gain(Sequence line, int plies) {
        return IntStream.range(Piece.PAWN, Piece.KING)
                .map(type -> Piece.points(type) * gain(line, plies, type))
                .sum();
    }

    private static int gain(Sequence line, int plies, int type) {
        return lead(line.before(plies), line.attacker(), type) - lead(line.origin(), line.attacker(), type);
    }

    private static int lead(Board board, int color, int type) {
        return Long.bitCount(board.pieces(color, type)) - Long.bitCount(board.pieces(Color.opposite(color), type));
    }
}
