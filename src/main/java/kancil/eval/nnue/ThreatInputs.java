package kancil.eval.nnue;

import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;

/**
 * What attacks or defends what in one position, which a network would otherwise have to learn from the squares. A threat
 * is a kind of attacker, a square that it reaches, and the victim there: a friend, an enemy, or the enemy king's zone.
 * A network may take each {@link Motif} and the {@link Summaries} as further inputs, numbered after the threats.
 */
public final class ThreatInputs {
    /** The victim on the enemy king's square and on the empty ones beside it. The others are numbered as pieces are. */
    private static final int KING_ZONE = Piece.of(Color.WHITE, Piece.KING);

    static final int THREATS = (KING_ZONE + 1) * Shape.INPUTS_PER_BUCKET;

    /** A set of squares for each attacking piece, and then one for each motif. */
    static final int SETS = Piece.COUNT + Motif.COUNT;

    private static final int PIECE_CODES = 16;

    /** By set and by the piece on a square, the input for a1 as White sees it. */
    private static final int[] FIRST_INPUTS = new int[SETS * PIECE_CODES];

    /** The threats and motifs are numbered below this. */
    static final int ON_SQUARES = numberInputs();

    final long[] sets = new long[SETS];

    /** Each as a {@link ThreatChange#pair}. */
    final int[] summaries = new int[Summaries.EACH];

    private int whiteTurn = -1;
    private int blackTurn = -1;

    // The four bits of each square's piece, with a white king for any king and for an empty square.
    private long colorBit;
    private long firstTypeBit;
    private long secondTypeBit;
    private long thirdTypeBit;

    /** Returns a side's {@link Shape#turn}. Between positions in which it differs, that side has no input in common. */
    public int turn(int color) {
        return color == Color.WHITE ? whiteTurn : blackTurn;
    }

    void place(Army white, Army black) {
        long others = ~(white.all | black.all) | white.king | black.king;
        long rooks = white.rooks | black.rooks;
        colorBit = black.all & ~black.king;
        firstTypeBit = white.knights | black.knights | rooks | others;
        secondTypeBit = white.bishops | black.bishops | rooks;
        thirdTypeBit = white.queens | black.queens | others;
        whiteTurn = Shape.turn(Color.WHITE, white.kingSquare);
        blackTurn = Shape.turn(Color.BLACK, black.kingSquare);
    }

    void mark(int motif, long pieces) {
        sets[Piece.COUNT + motif] |= pieces;
    }

    /** Returns the squares whose victim is another in the other position. */
    long differences(ThreatInputs other) {
        return (colorBit ^ other.colorBit)
                | (firstTypeBit ^ other.firstTypeBit)
                | (secondTypeBit ^ other.secondTypeBit)
                | (thirdTypeBit ^ other.thirdTypeBit);
    }

    /** Returns the input for a square of a set. An exclusive or with a side's {@link #turn} gives that side's view. */
    int number(int set, int square) {
        long piece = bit(colorBit, square)
                | (bit(firstTypeBit, square) << 1)
                | (bit(secondTypeBit, square) << 2)
                | (bit(thirdTypeBit, square) << 3);
        return FIRST_INPUTS[set * PIECE_CODES + (int) piece] + square;
    }

    private static int numberInputs() {
        for (int attacker = 0; attacker < Piece.COUNT; attacker++) {
            for (int piece = 0; piece <= KING_ZONE; piece++) {
                int victim = Math.min(KING_ZONE, piece ^ Piece.color(attacker));
                FIRST_INPUTS[attacker * PIECE_CODES + piece] =
                        victim * Shape.INPUTS_PER_BUCKET + attacker * Square.COUNT;
            }
        }
        int next = THREATS;
        for (int motif = 0; motif < Motif.COUNT; motif++) {
            for (int piece = 0; piece < KING_ZONE; piece++) {
                FIRST_INPUTS[(Piece.COUNT + motif) * PIECE_CODES + piece] = next;
                next += Motif.appliesTo(motif, Piece.type(piece)) ? Square.COUNT : 0;
            }
        }
        return next;
    }

    private static long bit(long squares, int square) {
        return (squares >>> square) & 1;
    }
}
