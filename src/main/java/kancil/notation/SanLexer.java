package kancil.notation;

import static kancil.notation.MoveException.Kind.MALFORMED;
import static kancil.notation.WrittenMove.ABSENT;

import java.util.List;
import kancil.board.Square;

/** Reads one move from its end backwards: marks, promotion, target, separator, origin, piece. */
final class SanLexer {
    private static final String PIECE_LETTERS = "pnbrqk";

    private final String text;

    // How much is still unread, and the last character of that in lower case.
    private int end;
    private char last;

    SanLexer(String text) {
        this.text = text;
        endAt(text.length());
    }

    WrittenMove read() {
        dropMarks();
        WrittenMove move = last == 'o' || last == '0' ? takeCastling() : takeStep();
        if (end > 0) {
            throw malformed();
        }
        return move;
    }

    private WrittenMove takeStep() {
        int promotion = takePromotion();
        int target = takeTarget();
        boolean captures = take('x') || take(':');
        if (!captures) {
            take('-');
        }
        int rank = take('1', '8');
        int file = take('a', 'h');
        return new WrittenMove.Step(takePiece(), file, rank, captures, target, promotion);
    }

    private WrittenMove takeCastling() {
        int circles = 0;
        while (take('o') || take('0')) {
            circles++;
            if (!take('-')) {
                take('\u2013');
            }
        }
        if (circles < 2 || circles > 3) {
            throw malformed();
        }
        return new WrittenMove.Castles(circles == 2);
    }

    private void dropMarks() {
        dropPunctuation();
        if (last == '.' || last == 'p') {
            for (String enPassant : List.of("e.p.", "e.p", "ep")) {
                if (text.regionMatches(true, end - enPassant.length(), enPassant, 0, enPassant.length())) {
                    endAt(end - enPassant.length());
                }
            }
            dropPunctuation();
        }
    }

    private void dropPunctuation() {
        while (last == '+' || last == '#' || last == '!' || last == '?' || last == ' ') {
            endAt(end - 1);
        }
    }

    private int takePromotion() {
        int type = takePiece();
        if (type == ABSENT) {
            return ABSENT;
        }
        if (!take('=')) {
            take('/');
        }
        return type;
    }

    private int takePiece() {
        int type = last < 'a' ? ABSENT : PIECE_LETTERS.indexOf(last);
        if (type != ABSENT) {
            endAt(end - 1);
        }
        return type;
    }

    private int takeTarget() {
        int rank = take('1', '8');
        int file = take('a', 'h');
        if (rank == ABSENT || file == ABSENT) {
            throw malformed();
        }
        return Square.of(file, rank);
    }

    private boolean take(char wanted) {
        return take(wanted, wanted) != ABSENT;
    }

    // Drops the last character if it is in the range, and returns its place there.
    private int take(char lowest, char highest) {
        if (last < lowest || last > highest) {
            return ABSENT;
        }
        int index = last - lowest;
        endAt(end - 1);
        return index;
    }

    private void endAt(int length) {
        end = length;
        char character = length == 0 ? 0 : text.charAt(length - 1);
        last = character >= 'A' && character <= 'Z' ? (char) (character - 'A' + 'a') : character;
    }

    private MoveException malformed() {
        return new MoveException(MALFORMED, Excerpt.of(text) + " is not a move");
    }
}
