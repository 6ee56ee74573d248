package kancil.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kancil.board.Board;
import kancil.board.Setup;
import kancil.io.TextFormat;
import org.jspecify.annotations.Nullable;

/** A record of Extended Position Description: a position, and operations such as {@code bm Nf3; id "one";}. */
public final class Epd {
    private static final Pattern POSITION =
            Pattern.compile("\\s*+((?:[^\\s;]++\\s++){3}[^\\s;]++)(?:\\s++([0-9]++)(?:\\s++([0-9]++))?(?![^\\s;]))?");

    /** Some suites write a dash for each of the counters that they leave out. */
    private static final Pattern SPARE_DASHES = Pattern.compile("^(?:\\s++-(?![^\\s;])){1,2}");

    private static final Pattern KNOWN_OPCODE = Pattern.compile("[abdps]m|pv|id|c[0-9]|hmvc|fmvn");
    private static final Pattern TOKEN = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"|;|[^\\s;]++");
    private static final Pattern OPCODE = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");
    private static final Pattern TEXT_OPCODE = Pattern.compile("id|eco|nic|[cv][0-9]");
    private static final Pattern BARE_OPERAND = Pattern.compile("[^\\s\\p{Cc};\"]+");
    private static final String HALFMOVE_CLOCK = "hmvc";
    private static final String MOVE_NUMBER = "fmvn";

    private static final Pattern RECORD_START = Pattern.compile("\\s*+(\\w++/){7}.*");
    private static final TextFormat FORMAT = new TextFormat(
            "an EPD file",
            0,
            start -> start.lines().anyMatch(RECORD_START.asMatchPredicate())
                    || start.lines()
                            .allMatch(line -> line.isBlank() || line.strip().startsWith("#")));

    private final Setup position;
    private final Map<String, List<String>> operations;

    private Epd(Setup position, Map<String, List<String>> operations) {
        this.position = position;
        this.operations = Collections.unmodifiableMap(operations);
    }

    /** Returns a record of the board's present position, without operations. */
    public static Epd of(Board board) {
        return new Epd(board.setup(), Map.of());
    }

    /** Reads a record of standard chess. */
    public static Epd parse(String line) {
        return parse(line, Variant.STANDARD);
    }

    /**
     * Reads a record. The position takes its counters from {@code hmvc} and {@code fmvn}, or from a six-field FEN.
     *
     * @throws NotationException if the text is not a record
     * @throws kancil.board.IllegalPositionException if the position cannot be played
     */
    public static Epd parse(String line, Variant variant) {
        Matcher fields = POSITION.matcher(line);
        if (!fields.lookingAt()) {
            throw new NotationException("an EPD record starts with the first four fields of a FEN");
        }
        Map<String, List<String>> operations = parseOperations(
                SPARE_DASHES.matcher(line.substring(fields.end())).replaceFirst(""));
        String clock = counter(operations.remove(HALFMOVE_CLOCK), fields.group(2));
        String number = counter(operations.remove(MOVE_NUMBER), fields.group(3));
        Board board = Fen.parse(fields.group(1) + " " + clock + " " + number, variant);
        return new Epd(board.setup(), operations);
    }

    /** Returns a new board in the record's position. */
    public Board board() {
        return Board.of(position);
    }

    /** Returns each opcode's operands, without their quotes, in the record's order. */
    public Map<String, List<String>> operations() {
        return operations;
    }

    /** Returns an operation's operands, or none if the record lacks it. */
    public List<String> operands(String opcode) {
        return operations.getOrDefault(opcode, List.of());
    }

    /** Returns the operands of an operation such as {@code id} as one text. */
    public Optional<String> text(String opcode) {
        return Optional.ofNullable(operations.get(opcode)).map(operands -> String.join(" ", operands));
    }

    /**
     * Reads the operands of an operation such as {@code bm} as moves in the record's position.
     *
     * @throws MoveException if one is not a legal move
     */
    public int[] moves(String opcode) {
        Board board = board();
        return operands(opcode).stream()
                .flatMap(Pattern.compile("[\\s,]+")::splitAsStream)
                .filter(move -> !move.isEmpty() && !move.equals("e.p."))
                .mapToInt(move -> San.parseRecorded(board, move))
                .toArray();
    }

    /** Returns this record with an operation added or replaced. */
    public Epd with(String opcode, String... operands) {
        Map<String, List<String>> changed = new LinkedHashMap<>(operations);
        changed.put(checked(opcode), List.of(operands));
        return new Epd(position, changed);
    }

    /** Returns this record with the moves of its operations in English letters. */
    Epd translatedFrom(PieceLetters language) {
        Epd english = this;
        for (String opcode : List.of("bm", "am", "pm", "sm", "pv")) {
            if (language != PieceLetters.EN && operations.containsKey(opcode)) {
                english = english.with(
                        opcode,
                        operands(opcode).stream().map(language::toEnglish).toArray(String[]::new));
            }
        }
        return english;
    }

    /** Writes the record as one line, without a line end. */
    public String format() {
        Board board = board();
        // Read back as standard chess, KQkq would lose Chess960's rights; the rooks' files never do.
        StringBuilder line = new StringBuilder(Fen.formatWithoutCounters(board, Variant.neededBy(board)));
        operations.forEach((opcode, operands) -> {
            line.append(' ').append(opcode);
            operands.forEach(operand -> line.append(' ').append(formatOperand(opcode, operand)));
            line.append(';');
        });
        if (board.halfmoveClock() != 0 || board.fullmoveNumber() != 1) {
            line.append(" " + HALFMOVE_CLOCK + " " + board.halfmoveClock() + ";");
            line.append(" " + MOVE_NUMBER + " " + board.fullmoveNumber() + ";");
        }
        return line.toString();
    }

    /** Adds the record to a file, which is created if need be and never left half written. */
    public void appendTo(Path file) throws IOException {
        FORMAT.append(file, (format() + "\n").getBytes(UTF_8));
    }

    private static Map<String, List<String>> parseOperations(String text) {
        Map<String, List<String>> operations = new LinkedHashMap<>();
        List<String> words = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(text + " ;"); token.find(); ) {
            if (token.group(1) != null) {
                words.add(token.group(1).replaceAll("\\\\([\"\\\\])", "$1"));
            } else if (token.group().startsWith("\"") && !isFreeText(operations, words)) {
                throw new NotationException("the quote before " + Excerpt.of(token.group()) + " is never closed");
            } else if (!token.group().equals(";")) {
                words.add(token.group());
            } else if (!words.isEmpty()) {
                if (!isFreeText(operations, words)
                        || OPCODE.matcher(words.get(0)).matches()) {
                    operations.put(checked(words.get(0)), List.copyOf(words.subList(1, words.size())));
                }
                words.clear();
            }
        }
        return operations;
    }

    /** After the first operation, some programs write a source or a remark in no fixed form. */
    private static boolean isFreeText(Map<String, List<String>> operations, List<String> words) {
        return !operations.isEmpty()
                && (words.isEmpty() || !KNOWN_OPCODE.matcher(words.get(0)).matches());
    }

    private static String checked(String opcode) {
        if (!OPCODE.matcher(opcode).matches()) {
            throw new NotationException("expected an opcode such as bm or id, not " + Excerpt.of(opcode));
        }
        return opcode;
    }

    private static String counter(@Nullable List<String> operands, @Nullable String field) {
        return operands != null && !operands.isEmpty() ? operands.get(0) : Objects.requireNonNullElse(field, "0");
    }

    private static String formatOperand(String opcode, String operand) {
        if (!TEXT_OPCODE.matcher(opcode).matches()
                && BARE_OPERAND.matcher(operand).matches()) {
            return operand;
        }
        return '"' + operand.replaceAll("[\"\\\\]", "\\\\$0").replaceAll("[\\p{Cc}\\v]", " ") + '"';
    }
}
