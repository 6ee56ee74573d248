package kancil.notation;

import static kancil.notation.MoveException.Kind.ILLEGAL;
import static kancil.notation.MoveException.Kind.MALFORMED;

import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kancil.board.Board;
import kancil.board.Move;

/** Reads the moves of files, in figurines or in any language's letters. A letter that could be misread is refused. */
final class RecordedMoves {
    private static final Set<String> NULL_MOVES = Set.of("--", "Z0", "0000", "<>", "@@@@");
    private static final String FIGURINES = "\u2654\u2655\u2656\u2657\u2658\u265a\u265b\u265c\u265d\u265e";
    private static final String PAWN_FIGURINES = "[\u2659\u265f\ufe0e\ufe0f]";

    /** In English these can only be a pawn's file, written as a capital. Elsewhere they are pieces. */
    private static final Pattern FILE_OR_PIECE = Pattern.compile("[ACDFGH](?:[x:-]?[a-h][1-8]|[A-H][1-8]).*");

    private RecordedMoves() {}

    static int read(Board board, String text, PieceLetters language) {
        if (NULL_MOVES.contains(text)) {
            if (board.inCheck()) {
                throw new MoveException(ILLEGAL, "the null move " + text + " leaves the king in check");
            }
            return Move.NONE;
        }
        String english = isPlain(text) ? language.toEnglish(text) : withoutSigns(language.toEnglish(text));
        if (language == PieceLetters.EN && mayBeForeign(board, english)) {
            throw new MoveException(MALFORMED, Excerpt.of(text) + " is not an English move" + advice(board, text));
        }
        try {
            return SanReader.read(board, english, false);
        } catch (MoveException fault) {
            if (fault.kind() == MALFORMED) {
                throw new MoveException(MALFORMED, Excerpt.of(text) + " is not a move" + advice(board, text));
            }
            // The French and Spanish king is the English rook.
            boolean mayBeKing = fault.kind() == ILLEGAL && language == PieceLetters.EN && text.startsWith("R");
            throw mayBeKing ? new MoveException(ILLEGAL, fault.getMessage() + advice(board, text)) : fault;
        }
    }

    private static boolean isPlain(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) >= 0x80 || text.charAt(index) == '(') {
                return false;
            }
        }
        return true;
    }

    private static String withoutSigns(String text) {
        String plain = text.replaceAll(PAWN_FIGURINES, "")
                .replace('\u00d7', 'x')
                .replaceAll("[\u2010-\u2014\u2212]", "-")
                .replace('\u2020', '+')
                .replace('\u2021', '#')
                .replaceFirst("\\((.)\\)", "=$1");
        for (int index = 0; index < FIGURINES.length(); index++) {
            plain = plain.replace(FIGURINES.charAt(index), "KQRBN".charAt(index % 5));
        }
        return plain;
    }

    private static boolean mayBeForeign(Board board, String text) {
        char first = text.isEmpty() ? ' ' : text.charAt(0);
        if (first == 'P') {
            // The Dutch knight, or a pawn with its letter.
            return reads(board, text, PieceLetters.NL);
        }
        return first >= 'A'
                && first <= 'H'
                && first != 'B'
                && FILE_OR_PIECE.matcher(text).matches();
    }

    private static String advice(Board board, String text) {
        if (text.indexOf('\ufffd') >= 0) {
            return ", and not UTF-8; give the file's --encoding, such as windows-1252";
        }
        String languages = Arrays.stream(PieceLetters.values())
                .filter(language -> language != PieceLetters.EN && reads(board, text, language))
                .map(String::valueOf)
                .collect(Collectors.joining(", "));
        boolean namesPiece = !languages.isEmpty() || FILE_OR_PIECE.matcher(text).matches();
        return namesPiece
                ? "; give the --language of the piece letters" + (languages.isEmpty() ? "" : ": " + languages)
                : "";
    }

    private static boolean reads(Board board, String text, PieceLetters language) {
        try {
            String english = language.toEnglish(text);
            SanReader.read(board, withoutSigns(english), false);
            return !english.equals(text);
        } catch (MoveException unreadable) {
            return unreadable.kind() == MoveException.Kind.AMBIGUOUS;
        }
    }
}
