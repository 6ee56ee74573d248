package kancil.train.data;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kancil.board.Bitboards;
import kancil.board.Piece;
import kancil.board.Setup;
import kancil.board.Square;
import kancil.train.data.LabelledGame.Branch;
import kancil.train.data.LabelledGame.Ply;

/** The bytes of one game, as docs/formats.md describes them. */
final class GameCodec {
    private GameCodec() {}

    static void write(LabelledGame game, ByteBuffer out) {
        writeSetup(game.start(), out);
        out.put((byte) game.whiteHalfPoints());
        for (Ply ply : game.plies()) {
            out.putChar((char) ply.move()).putShort((short) ply.score());
            out.put((byte) ply.branches().size());
            for (Branch branch : ply.branches()) {
                out.putChar((char) branch.move()).putShort((short) branch.score());
            }
        }
    }

    /** Reads a game that fills the buffer. */
    static LabelledGame read(ByteBuffer in) {
        Setup start = readSetup(in);
        int whiteHalfPoints = below(3, in.get());
        List<Ply> plies = new ArrayList<>();
        while (in.hasRemaining()) {
            int move = in.getChar();
            int score = in.getShort();
            Branch[] branches = new Branch[Byte.toUnsignedInt(in.get())];
            for (int index = 0; index < branches.length; index++) {
                branches[index] = new Branch(in.getChar(), in.getShort());
            }
            plies.add(new Ply(move, score, Arrays.asList(branches)));
        }
        return new LabelledGame(start, plies, whiteHalfPoints);
    }

    private static void writeSetup(Setup setup, ByteBuffer out) {
        long occupied = 0;
        for (int square = 0; square < Square.COUNT; square++) {
            occupied |= setup.pieceAt(square) == Piece.NONE ? 0 : Bitboards.of(square);
        }
        out.putLong(occupied);
        for (long rest = occupied; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            out.put((byte) setup.pieceAt(Bitboards.first(rest)));
        }
        out.put((byte) setup.sideToMove()).putLong(setup.castlingRooks()).put((byte) setup.enPassantSquare());
    }

    private static Setup readSetup(ByteBuffer in) {
        int[] pieces = new int[Square.COUNT];
        Arrays.fill(pieces, Piece.NONE);
        for (long rest = in.getLong(); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            pieces[Bitboards.first(rest)] = below(Piece.COUNT, in.get());
        }
        return new Setup(pieces, below(2, in.get()), in.getLong(), below(Square.NONE + 1, in.get()), 0, 1);
    }

    private static int below(int bound, byte value) {
        if (value < 0 || value >= bound) {
            throw new IllegalArgumentException("the value " + value + " is out of range");
        }
        return value;
    }
}
