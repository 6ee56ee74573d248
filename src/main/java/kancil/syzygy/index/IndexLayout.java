package kancil.syzygy.index;

import static kancil.syzygy.file.DamagedTableException.require;

import java.util.Arrays;
import java.util.List;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Piece;
import kancil.board.Square;

/**
 * Turns a position into its index in a section. The men form groups: the {@link Leaders}, the other side's pawns if
 * there are any, and then each set of like pieces. A group's placement on the squares that the earlier ones leave free
 * is one digit of the index. Each section has the order of men and of digits that compressed best.
 */
public final class IndexLayout {
    private static final String BAD_ORDER = "its men are in an impossible order";

    private final Leaders leaders;
    private final int[] leadingPieces;

    /** The piece of each group after the leaders. */
    private final int[] followers;

    /** What a step in each group's digit adds to the index; the leaders come first. */
    private final long[] weights;

    private final long size;

    /**
     * Makes the layout that a header describes.
     *
     * @param pieces every man of the ending, in the order of the groups
     * @param fixedDigits which digit, from the lowest, belongs to the leaders and which to the other side's pawns; the
     *     other groups fill the gaps in their order
     * @param file the file of the leading pawn, if there are pawns
     */
    public IndexLayout(int[] pieces, int[] fixedDigits, int file) {
        MaterialKey material = MaterialKey.of(pieces);
        leaders = leaders(material, pieces, file);
        leadingPieces = Arrays.stream(pieces, 0, leaders.men()).distinct().toArray();
        followers =
                Arrays.stream(pieces, leaders.men(), pieces.length).distinct().toArray();
        require(material.sidesWithPawns() < 2 || isPawn(followers[0]), BAD_ORDER);
        long[] placements = placements(material);
        weights = new long[placements.length];
        long weight = 1;
        for (int group : groupsByDigit(fixedDigits, placements.length)) {
            weights[group] = weight;
            weight *= placements[group];
        }
        size = weight;
    }

    /** Returns the number of indices. */
    public long size() {
        return size;
    }

    public int firstPiece() {
        return leadingPieces[0];
    }

    /** Returns the index of a position, given a {@link Symmetry} that shows it in the table's colours. */
    public long index(Board board, int colorView) {
        int view = leaders.turn(board, colorView);
        long index = weights[0] * leaders.number(board, view);
        long taken = 0;
        for (int piece : leadingPieces) {
            taken |= Symmetry.squares(view, board, piece);
        }
        for (int follower = 0; follower < followers.length; follower++) {
            long squares = Symmetry.squares(view, board, followers[follower]);
            long barred = isPawn(followers[follower]) ? taken | Bitboards.RANK_1 : taken;
            index += weights[follower + 1] * Combinations.number(squares, barred);
            taken |= squares;
        }
        return index;
    }

    private static Leaders leaders(MaterialKey material, int[] pieces, int file) {
        if (material.sidesWithPawns() > 0) {
            int men = material.count(pieces[0]);
            require(Arrays.stream(pieces, 0, men).allMatch(piece -> piece == pieces[0] && isPawn(piece)), BAD_ORDER);
            return new LeadingPawns(pieces[0], men, file);
        }
        int[] leading = Arrays.copyOf(pieces, Math.min(material.uniqueMen(), 3));
        require(Arrays.stream(leading).allMatch(piece -> material.count(piece) == 1), BAD_ORDER);
        return new LeadingPieces(leading);
    }

    private long[] placements(MaterialKey material) {
        long[] placements = new long[followers.length + 1];
        placements[0] = leaders.placements();
        int placed = leaders.men();
        for (int follower = 0; follower < followers.length; follower++) {
            int squares = isPawn(followers[follower]) ? LeadingPawns.PAWN_SQUARES : Square.COUNT;
            int men = material.count(followers[follower]);
            placements[follower + 1] = Combinations.count(squares - placed, men);
            placed += men;
        }
        return placements;
    }

    private static int[] groupsByDigit(int[] fixedDigits, int groupCount) {
        List<Integer> fixed = Arrays.stream(fixedDigits).boxed().toList();
        int[] groups = new int[groupCount];
        int nextGroup = fixed.size();
        for (int digit = 0; digit < groupCount; digit++) {
            groups[digit] = fixed.contains(digit) ? fixed.indexOf(digit) : nextGroup++;
        }
        require(nextGroup == groupCount, BAD_ORDER);
        return groups;
    }

    private static boolean isPawn(int piece) {
        return Piece.type(piece) == Piece.PAWN;
    }
}
