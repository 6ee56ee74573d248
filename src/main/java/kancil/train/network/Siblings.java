package kancil.train.network;

import java.util.Arrays;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.eval.nnue.Shape;

/**
 * Labelled positions that are at most one move from a parent position, packed into words: four for the parent, and one
 * for each member's score and changes. Most of a network's work is the same for all of them. An instance is a window
 * that is moved over such words.
 */
final class Siblings {
    static final int MAX_PIECES = 32;
    static final int MAX_MEMBERS = 255;
    static final int PARENT_WORDS = 4;
    static final int NO_INPUT = -1;

    /** Castling puts two pieces on and takes two off. */
    private static final int MAX_CHANGES = 2;

    // The parent: its occupied squares, two words of their pieces at four bits each, and the small fields.
    private static final int OCCUPIED = 0;
    private static final int PIECES = 1;
    private static final int FIELDS = 3;
    private static final int PIECES_PER_WORD = 16;
    private static final int SIZE_SHIFT = 0;
    private static final int RESULT_SHIFT = 8;
    private static final int SIDE_SHIFT = 16;
    private static final int KINGS_SHIFT = 24;

    // A member: its score, the square of the king that may have moved, and the pieces put on and taken off.
    private static final int KING_SHIFT = 16;
    private static final int ADDED_SHIFT = 24;
    private static final int CHANGE_BITS = 10;
    private static final int REMOVED_SHIFT = ADDED_SHIFT + MAX_CHANGES * CHANGE_BITS;
    private static final int NO_CHANGE = (1 << CHANGE_BITS) - 1;

    private final long[] words;
    private final long[] parentPieces = new long[Piece.COUNT];
    private int start;

    Siblings(long[] words) {
        this.words = words;
    }

    void moveTo(int firstWord) {
        start = firstWord;
    }

    /** Writes a group with no members yet. The side to move and its result are those of the members. */
    void begin(Board parent, int sideToMove, int halfPoints) {
        words[start + OCCUPIED] = parent.occupied();
        words[start + PIECES] = 0;
        words[start + PIECES + 1] = 0;
        int count = 0;
        for (long rest = parent.occupied(); rest != 0; rest = Bitboards.withoutFirst(rest), count++) {
            long piece = parent.pieceAt(Bitboards.first(rest));
            words[start + PIECES + count / PIECES_PER_WORD] |= piece << (4 * count);
        }
        long kings = parent.kingSquare(Color.WHITE) | (parent.kingSquare(Color.BLACK) << Byte.SIZE);
        words[start + FIELDS] = (halfPoints << RESULT_SHIFT) | (sideToMove << SIDE_SHIFT) | (kings << KINGS_SHIFT);
        for (int piece = 0; piece < Piece.COUNT; piece++) {
            parentPieces[piece] = squaresOf(parent, piece);
        }
    }

    /** Adds a member to the group that was last begun. */
    void addMember(Board member, int score) {
        long added = -1;
        long removed = -1;
        for (int piece = 0; piece < Piece.COUNT; piece++) {
            long now = squaresOf(member, piece);
            added = withChange(added, piece, now & ~parentPieces[piece]);
            removed = withChange(removed, piece, parentPieces[piece] & ~now);
        }
        long changesMask = (1L << (MAX_CHANGES * CHANGE_BITS)) - 1;
        words[end()] = (score & 0xffffL)
                | ((long) member.kingSquare(Color.opposite(sideToMove())) << KING_SHIFT)
                | ((added & changesMask) << ADDED_SHIFT)
                | ((removed & changesMask) << REMOVED_SHIFT);
        words[start + FIELDS] += 1 << SIZE_SHIFT;
    }

    int size() {
        return field(SIZE_SHIFT);
    }

    /** Returns the first word after the group. */
    int end() {
        return start + PARENT_WORDS + size();
    }

    int sideToMove() {
        return field(SIDE_SHIFT);
    }

    int parentKing(int color) {
        return field(KINGS_SHIFT + color * Byte.SIZE);
    }

    int king(int member, int color) {
        return color == sideToMove() ? parentKing(color) : (int) (wordOf(member) >>> KING_SHIFT) & 0xff;
    }

    int pieceCount(int member) {
        boolean captured = change(member, REMOVED_SHIFT, 1) != NO_CHANGE && change(member, ADDED_SHIFT, 1) == NO_CHANGE;
        return Long.bitCount(words[start + OCCUPIED]) - (captured ? 1 : 0);
    }

    /** Writes the parent's inputs to a side with this view, and returns their number. */
    int parentInputs(int view, int[] inputs) {
        int count = 0;
        for (long rest = words[start + OCCUPIED]; rest != 0; rest = Bitboards.withoutFirst(rest), count++) {
            inputs[count] = Shape.input(view, parentPiece(count), Bitboards.first(rest));
        }
        return count;
    }

    /** Writes a bitboard for each of the parent's pieces. */
    void parentPieces(long[] pieces) {
        Arrays.fill(pieces, 0);
        int count = 0;
        for (long rest = words[start + OCCUPIED]; rest != 0; rest = Bitboards.withoutFirst(rest), count++) {
            pieces[parentPiece(count)] |= Long.lowestOneBit(rest);
        }
    }

    /** Turns the parent's bitboards into a member's. */
    void play(int member, long[] pieces) {
        for (int number = 0; number < changes(member); number++) {
            toggle(change(member, REMOVED_SHIFT, number), pieces);
            toggle(change(member, ADDED_SHIFT, number), pieces);
        }
    }

    /** Like {@link #parentInputs}, for a member. A piece that was captured leaves {@link #NO_INPUT}. */
    int memberInputs(int member, int view, int[] inputs) {
        int count = parentInputs(view, inputs);
        for (int number = 0; number < changes(member); number++) {
            int removed = removed(member, number, view);
            for (int index = 0; index < count; index++) {
                inputs[index] = inputs[index] == removed ? added(member, number, view) : inputs[index];
            }
        }
        return count;
    }

    /** Returns how many pairs of an added and a removed input turn the parent into a member: at least one. */
    int changes(int member) {
        return change(member, REMOVED_SHIFT, 1) == NO_CHANGE ? 1 : MAX_CHANGES;
    }

    int added(int member, int number, int view) {
        return inputOf(change(member, ADDED_SHIFT, number), view);
    }

    int removed(int member, int number, int view) {
        return inputOf(change(member, REMOVED_SHIFT, number), view);
    }

    float target(int member, Objective objective) {
        return objective.target((short) wordOf(member), field(RESULT_SHIFT) / 2f);
    }

    private static long squaresOf(Board board, int piece) {
        return board.pieces(Piece.color(piece), Piece.type(piece));
    }

    // No move changes two squares of one kind of piece in the same way.
    private static long withChange(long changes, int piece, long square) {
        return square == 0 ? changes : (changes << CHANGE_BITS) | (piece * Square.COUNT + Bitboards.first(square));
    }

    private static int inputOf(int change, int view) {
        return change == NO_CHANGE ? NO_INPUT : Shape.input(view, change / Square.COUNT, change % Square.COUNT);
    }

    private static void toggle(int change, long[] pieces) {
        if (change != NO_CHANGE) {
            pieces[change / Square.COUNT] ^= 1L << (change % Square.COUNT);
        }
    }

    private int parentPiece(int number) {
        return (int) (words[start + PIECES + number / PIECES_PER_WORD] >>> (4 * number)) & 15;
    }

    private int change(int member, int shift, int number) {
        return (int) (wordOf(member) >>> (shift + number * CHANGE_BITS)) & NO_CHANGE;
    }

    private long wordOf(int member) {
        return words[start + PARENT_WORDS + member];
    }

    private int field(int shift) {
        return (int) (words[start + FIELDS] >>> shift) & 0xff;
    }
}
