package kancil.notation.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kancil.io.LineReader;
import kancil.io.TextLines;
import kancil.notation.Excerpt;
import org.jspecify.annotations.Nullable;

/** Cuts PGN into tokens. Its lines hold one character for each byte of the file. */
final class Lexer {
    /** What a token is, and what its {@link #text} holds. */
    enum Token {
        /** The value; {@link #tagName} has the name. */
        TAG,
        /** The cause. */
        BROKEN_TAG,
        /** The words, with single spaces between them. */
        COMMENT,
        /** The digits of a move number. */
        NUMBER,
        /** What should be a move. */
        MOVE,
        /** A number after a dollar sign, or a symbol such as {@code !?}. */
        GLYPH,
        /** The result in its standard spelling. */
        RESULT,
        OPEN,
        CLOSE,
        /** The cause. */
        FAULT,
        END
    }

    private static final int MAX_COMMENT_LENGTH = 1_000_000;

    private static final String BYTE_ORDER_MARK = PgnText.of("\uFEFF").bytes;
    private static final String NO_BREAK_SPACE = PgnText.of("\u00a0").bytes;
    private static final String ELLIPSIS = PgnText.of("\u2026").bytes;
    private static final String DASH = PgnText.of("\u2013").bytes;
    private static final boolean[] PLAIN = plainCharacters();
    private static final String HALF = PgnText.of("\u00bd").bytes;
    private static final Pattern SPACED_RESULT = Pattern.compile("(?:1~0|0~1|1/2~1/2|@~@)(?![-/0-9])"
            .replace("~", " ++(?:[-:]|" + DASH + ") ++")
            .replace("@", HALF));
    private static final Pattern BRACKETED_PROMOTION = Pattern.compile("[18]\\((?:[A-Z]|[\\x80-\\xff]{2,3})\\)[+#]*");
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern EN_PASSANT_OR_CHECK = Pattern.compile("(e\\.?p\\.?)?[+#]*");

    // A value may hold bare quotes and brackets, so its end is one that a tag or the line's end follows.
    // It never runs into another tag, since a whole game may lie between the two.
    private static final String TAG_START = "\\[\\s*+(" + Tags.NAME + ")\\s*+\"";
    private static final String ESCAPED_VALUE = "((?:[^\"\\\\]++|\\\\.)*+)\"\\s*+]";
    private static final String ANY_VALUE = "((?:(?!\\[\\s*+" + Tags.NAME + "\\s*+\").)*?)\"\\s*+]";
    private static final String BEFORE_TAG_OR_LINE_END = "(?=\\s*+(?:\\z|;|\\[\\w++\\s++\"))";
    private static final List<Pattern> TAG_FORMS = Stream.of(
                    ESCAPED_VALUE + BEFORE_TAG_OR_LINE_END, ANY_VALUE + BEFORE_TAG_OR_LINE_END, ESCAPED_VALUE)
            .map(value -> Pattern.compile(TAG_START + value, Pattern.DOTALL))
            .toList();
    private static final Pattern TAG_LINE = Pattern.compile("\\s*+" + TAG_START + ".*\"\\s*+]\\s*+", Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\])");

    private final PgnSource lines;
    private final Omissions omissions;
    private String line = "";
    private int at;
    private int start;
    private int lineNumber;
    private int laterLines;
    private String text = "";
    private String tagName = "";

    Lexer(PgnSource lines, Omissions omissions) {
        this.lines = lines;
        this.omissions = omissions;
    }

    Token next() throws IOException {
        try {
            while (skipBlanks()) {
                startToken();
                lineNumber = lines.lineNumber();
                Token token = scan();
                if (token != null) {
                    return token;
                }
            }
            return Token.END;
        } catch (LineReader.LineTooLongException tooLong) {
            at = line.length();
            startToken();
            lineNumber = lines.lineNumber();
            return token(Token.FAULT, "a line has at most " + LineReader.MAX_LENGTH + " bytes");
        } catch (TextLines.DamagedInputException damage) {
            at = line.length();
            startToken();
            return token(Token.FAULT, String.valueOf(damage.getMessage()));
        }
    }

    String text() {
        return text;
    }

    /** Returns the {@link #text} of a tag or a comment in the file's own bytes. */
    PgnText copiedText() {
        Charset encoding = lines.encoding();
        return new PgnText(encoding.equals(UTF_8) ? text : PgnSource.recode(text, UTF_8, encoding), encoding, 0);
    }

    String tagName() {
        return tagName;
    }

    /** Returns the number of the line on which the token began. */
    int lineNumber() {
        return lineNumber;
    }

    /** Returns how many lines have been read since the one on which the token began, as a comment may span several. */
    int laterLines() {
        return laterLines;
    }

    int tokenColumn() {
        return start;
    }

    boolean tokenStartsLine() {
        return start == 0;
    }

    /** Passes over moves and their numbers, up to the line's end or a word that may be something else. */
    void skipPlainMoves() {
        for (int index = at; index < line.length(); index++) {
            char next = line.charAt(index);
            if (next >= PLAIN.length || !PLAIN[next]) {
                return;
            }
            at = next == ' ' ? index : at;
        }
        at = line.length();
    }

    private static boolean[] plainCharacters() {
        boolean[] plain = new boolean[0x80];
        "abcdefghxNBRQK0123456789 .+#=".chars().forEach(character -> plain[character] = true);
        return plain;
    }

    private void startToken() {
        start = at;
        laterLines = 0;
    }

    // Returns null for what means nothing.
    private @Nullable Token scan() throws IOException {
        return switch (line.charAt(at++)) {
            case '[' -> tag();
            case '{' -> braceComment();
            case ';' -> restOfLineComment();
            case '(' -> token(Token.OPEN, "");
            case ')' -> token(Token.CLOSE, "");
            case '*' -> token(Token.RESULT, Tags.UNFINISHED);
            case '$' -> token(Token.GLYPH, throughDigits());
            case '!', '?' -> token(Token.GLYPH, throughMarks());
            default -> word();
        };
    }

    private boolean skipBlanks() throws IOException {
        while (true) {
            if (at == line.length()) {
                if (!nextLine()) {
                    return false;
                }
                if (line.startsWith("%")) {
                    omissions.note(lines.lineNumber(), "a line that starts with %");
                    at = line.length();
                }
            } else if (line.charAt(at) <= ' ' || line.charAt(at) == '.' || line.charAt(at) == ',') {
                at++;
            } else if (line.charAt(at) < 0x80 || !(skip(BYTE_ORDER_MARK) || skip(NO_BREAK_SPACE) || skip(ELLIPSIS))) {
                return true;
            }
        }
    }

    private boolean skip(String blank) {
        boolean found = line.startsWith(blank, at);
        at += found ? blank.length() : 0;
        return found;
    }

    private boolean nextLine() throws IOException {
        String next = lines.nextLine();
        line = next == null ? "" : next;
        at = 0;
        laterLines += next == null ? 0 : 1;
        return next != null;
    }

    // Nearly every tag is [Name "value"] alone on its line, which is told much faster than by a pattern.
    private Token tag() {
        int space = at;
        while (space < line.length() && isLetter(line.charAt(space))) {
            space++;
        }
        int value = space + " \"".length();
        int close = line.indexOf('"', value);
        boolean plain = space > at
                && line.startsWith(" \"", space)
                && close == line.length() - "\"]".length()
                && line.endsWith("]")
                && line.indexOf('\\') < 0;
        if (!plain) {
            return unusualTag();
        }
        tagName = line.substring(at, space);
        at = line.length();
        return token(Token.TAG, line.substring(value, close));
    }

    private Token unusualTag() {
        for (Pattern form : TAG_FORMS) {
            Matcher tag = form.matcher(line).region(start, line.length());
            if (tag.lookingAt()) {
                at = tag.end();
                tagName = tag.group(1);
                String value = tag.group(2);
                return token(
                        Token.TAG, value.contains("\\") ? ESCAPE.matcher(value).replaceAll("$1") : value);
            }
        }
        at = line.length();
        String found = Excerpt.of(new PgnText(line.substring(start)).toString());
        return token(
                start == 0 ? Token.BROKEN_TAG : Token.FAULT, "expected a tag such as [Event \"name\"], not " + found);
    }

    private Token braceComment() throws IOException {
        StringBuilder comment = new StringBuilder();
        int close = line.indexOf('}', at);
        while (close < 0) {
            if (comment.length() <= MAX_COMMENT_LENGTH) {
                comment.append(line, at, line.length()).append(' ');
            }
            boolean afterBlankLine = line.isBlank();
            // Stopping at the next game keeps one lost brace from swallowing it.
            if (!nextLine()
                    || line.startsWith("[Event \"")
                    || (afterBlankLine && TAG_LINE.matcher(line).matches())) {
                return token(Token.FAULT, "a comment is never closed");
            }
            close = line.indexOf('}');
        }
        comment.append(line, at, close);
        at = close + 1;
        return comment.length() > MAX_COMMENT_LENGTH
                ? token(Token.FAULT, "a comment has at most " + MAX_COMMENT_LENGTH + " bytes")
                : comment(comment);
    }

    private Token restOfLineComment() {
        at = line.length();
        return comment(line.substring(start + 1));
    }

    private Token comment(CharSequence words) {
        String plain = words.toString();
        boolean isSpacedOnce = !plain.contains("  ") && plain.indexOf('\t') < 0;
        return token(
                Token.COMMENT, (isSpacedOnce ? plain : SPACES.matcher(plain).replaceAll(" ")).trim());
    }

    private @Nullable Token word() {
        char first = line.charAt(start);
        if (first >= '1' && first <= '9') {
            String digits = throughDigits();
            if (at == line.length() || line.charAt(at) == '.') {
                return token(Token.NUMBER, digits);
            }
            if (!startsResult() && !isSpacedResult()) {
                skip(")");
                return token(Token.NUMBER, digits);
            }
        }
        if (!isLetter(first) && isSpacedResult()) {
            Matcher result = SPACED_RESULT.matcher(line).region(start, line.length());
            at = result.lookingAt() ? result.end() : at;
            return unusualWord(decoded(start, at).replace(" ", ""));
        }
        boolean ascii = first < 0x80;
        while (at < line.length() && !endsWord(line.charAt(at))) {
            ascii &= line.charAt(at++) < 0x80;
        }
        if (line.startsWith("(", at)) {
            Matcher promotion = BRACKETED_PROMOTION.matcher(line).region(at - 1, line.length());
            at = promotion.lookingAt() ? promotion.end() : at;
            ascii = false;
        }
        String word = ascii ? line.substring(start, at) : beforeSign(decoded(start, at));
        if (isLetter(first) && word.length() > 1 && !word.startsWith("e.") && !word.startsWith("ep")) {
            return token(Token.MOVE, word);
        }
        return unusualWord(word);
    }

    private @Nullable Token unusualWord(String word) {
        String result = Tags.result(word);
        if (result != null) {
            return token(Token.RESULT, result);
        }
        if (Glyphs.isSymbol(word)) {
            return token(Token.GLYPH, word);
        }
        return EN_PASSANT_OR_CHECK.matcher(word).matches() ? null : token(Token.MOVE, word);
    }

    /** Ends a word where a sign such as the plus-minus begins or ends, and gives the rest back. */
    private String beforeSign(String word) {
        if (Glyphs.isSymbol(word) || word.indexOf('\ufffd') >= 0) {
            return word;
        }
        int end = 1;
        while (end < word.length() && !Glyphs.isSign(word.charAt(0)) && !Glyphs.isSign(word.charAt(end))) {
            end++;
        }
        at = start + PgnText.of(word.substring(0, end)).bytes.length();
        return word.substring(0, end);
    }

    private String decoded(int from, int to) {
        return new PgnText(line.substring(from, to)).toString();
    }

    private boolean isSpacedResult() {
        return SPACED_RESULT.matcher(line).region(start, line.length()).lookingAt();
    }

    private boolean startsResult() {
        return "-/:".indexOf(line.charAt(at)) >= 0 || line.startsWith(DASH, at);
    }

    private boolean endsWord(char next) {
        return switch (next) {
            case '{', '(', ')', '[', ';', '$', '!', '?', '*', ',' -> true;
            default -> next <= ' ' || (next >= 0x80 && line.startsWith(NO_BREAK_SPACE, at));
        };
    }

    // Both extend the token, and return all of it.
    private String throughDigits() {
        while (at < line.length() && line.charAt(at) >= '0' && line.charAt(at) <= '9') {
            at++;
        }
        return line.substring(start, at);
    }

    private String throughMarks() {
        while (line.startsWith("!", at) || line.startsWith("?", at)) {
            at++;
        }
        return line.substring(start, at);
    }

    private static boolean isLetter(char character) {
        return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
    }

    private Token token(Token token, String content) {
        text = content;
        return token;
    }
}
