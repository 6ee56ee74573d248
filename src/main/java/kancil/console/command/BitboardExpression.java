package kancil.console.command;

import java.util.Locale;
import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;

/** Works out a set of squares. The operators bind as in Java: {@code ~}, then {@code &}, {@code ^} and {@code |}. */
final class BitboardExpression {
    /** Also bounds the nesting. */
    private static final int MAX_LENGTH = 500;

    private static final String OPERANDS =
            "white, black, occupied, empty, pawns to kings, attacks e4, a square or a hex number";

    private final Arguments tokens;
    private final Board board;

    private BitboardExpression(String text, Board board) {
        tokens = new Arguments(text.toLowerCase(Locale.ROOT).replaceAll("[~&^|()]", " $0 "));
        this.board = board;
    }

    static long evaluate(String text, Board board) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("an expression has at most " + MAX_LENGTH + " characters");
        }
        BitboardExpression expression = new BitboardExpression(text, board);
        long squares = expression.union();
        if (expression.tokens.hasNext()) {
            throw Arguments.unexpected(expression.tokens.word(), "&, | or ^");
        }
        return squares;
    }

    private long union() {
        long squares = difference();
        return tokens.skip("|") ? squares | union() : squares;
    }

    private long difference() {
        long squares = intersection();
        return tokens.skip("^") ? squares ^ difference() : squares;
    }

    private long intersection() {
        long squares = operand();
        return tokens.skip("&") ? squares & intersection() : squares;
    }

    private long operand() {
        String word = tokens.word();
        return switch (word) {
            case "~" -> ~operand();
            case "(" -> bracketed();
            case "white" -> board.ofColor(Color.WHITE);
            case "black" -> board.ofColor(Color.BLACK);
            case "occupied" -> board.occupied();
            case "empty" -> ~board.occupied();
            case "attacks" -> attacksFrom(tokens.square());
            default -> literal(word);
        };
    }

    private long bracketed() {
        long squares = union();
        tokens.choice(")");
        return squares;
    }

    private long attacksFrom(int square) {
        return Attacks.of(board.pieceAt(square), square, board.occupied());
    }

    private long literal(String word) {
        for (int type = 0; type < Piece.TYPE_COUNT; type++) {
            if (word.equals(Piece.typeName(type) + "s")) {
                return board.ofType(type);
            }
        }
        if (Square.fromName(word) != Square.NONE) {
            return Bitboards.of(Square.fromName(word));
        }
        if (word.matches("(0x)?[0-9a-f]{1,16}")) {
            return Long.parseUnsignedLong(word.replace("0x", ""), 16);
        }
        throw Arguments.unexpected(word, OPERANDS);
    }
}
