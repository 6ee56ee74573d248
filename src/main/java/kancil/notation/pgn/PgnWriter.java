package kancil.notation.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import kancil.board.Board;
import kancil.board.Color;
import kancil.io.TextFormat;
import kancil.notation.Fen;
import kancil.notation.San;
import kancil.notation.Variant;

/** Writes games in PGN's export format. Each ends with a blank line. */
public final class PgnWriter {
    private static final int MAX_LINE_LENGTH = 79;
    private static final List<String> SEVEN_TAG_ROSTER =
            List.of("Event", "Site", "Date", "Round", "White", "Black", Tags.RESULT);
    private static final Pattern CONTROLS = Pattern.compile("\\p{Cntrl}");
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[\"\\\\]");

    // A comment's line must not start like an escape line or a tag, and [%eval 0.3] is best kept whole.
    private static final Pattern COMMENT_BREAK = Pattern.compile("(?<!\\[%\\w{1,8}) (?!%|\\[(?!%))");

    private static final TextFormat FORMAT = new TextFormat("a PGN file", 1, PgnReader::couldStartFile);

    private final StringBuilder pgn = new StringBuilder();
    private final Board board;
    private int lineStart;

    private final boolean inUtf8;
    private final Set<Charset> encodings = new HashSet<>();

    private PgnWriter(PgnGame game, boolean inUtf8) {
        this.inUtf8 = inUtf8;
        board = game.startingBoard();
        writeTags(game);
        lineStart = pgn.append('\n').length();
        writeLine(game.mainLine());
        write(game.result());
        pgn.append("\n\n");
    }

    public static void write(PgnGame game, OutputStream out) throws IOException {
        write(game, UTF_8, out);
    }

    /** Writes in an encoding, unless that lacks one of the game's letters. With UTF-8, copied text keeps its bytes. */
    public static void write(PgnGame game, Charset encoding, OutputStream out) throws IOException {
        out.write(bytes(game, encoding));
    }

    /** Adds a game to a file, which is created if need be and never left half written. Other kinds of file are refused. */
    public static void append(PgnGame game, Path file) throws IOException {
        append(game, UTF_8, file);
    }

    /** Likewise, in an encoding as {@link #write(PgnGame, Charset, OutputStream)} takes it. */
    public static void append(PgnGame game, Charset encoding, Path file) throws IOException {
        FORMAT.append(file, bytes(game, encoding));
    }

    /** Returns the game as text to show. Files take {@link #write}, which keeps the bytes of copied text. */
    public static String format(PgnGame game) {
        return new PgnText(new PgnWriter(game, true).pgn.toString()).toString();
    }

    private static byte[] bytes(PgnGame game, Charset encoding) {
        if (!encoding.equals(UTF_8) && encoding.newEncoder().canEncode(format(game))) {
            return format(game).getBytes(encoding);
        }
        PgnWriter asCopied = new PgnWriter(game, false);
        // Typed text beside that of another encoding would make a file that no encoding reads.
        PgnWriter writer = asCopied.encodings.size() > 1 ? new PgnWriter(game, true) : asCopied;
        return writer.pgn.toString().getBytes(ISO_8859_1);
    }

    private String bytesOf(PgnText text) {
        if (!text.isAscii()) {
            encodings.add(text.encoding);
        }
        return (inUtf8 ? text.inUtf8() : text).bytes;
    }

    private void writeTags(PgnGame game) {
        Map<String, String> tags = new TreeMap<>(Map.of("Date", "????.??.??"));
        game.tags().forEach((name, value) -> tags.put(name, bytesOf(value)));
        if (!Tags.DOUBLE_FORFEIT.equals(tags.get(Tags.RESULT))) {
            tags.put(Tags.RESULT, game.result());
        }
        boolean chess960 = game.variant() == Variant.CHESS960 || Variant.neededBy(board) == Variant.CHESS960;
        if (chess960) {
            tags.put(Tags.VARIANT, "Chess960");
        }
        String fen = Fen.format(board);
        if (chess960 || tags.containsKey(Tags.FEN) || !fen.equals(Fen.STANDARD)) {
            tags.put(Tags.FEN, fen);
            tags.put(Tags.SET_UP, "1");
        }
        SEVEN_TAG_ROSTER.forEach(name -> writeTag(name, tags.getOrDefault(name, "?")));
        SEVEN_TAG_ROSTER.forEach(tags::remove);
        tags.forEach(this::writeTag);
    }

    private void writeTag(String name, String value) {
        String escaped = NEEDS_ESCAPE.matcher(printable(value)).replaceAll("\\\\$0");
        pgn.append('[').append(name).append(" \"").append(escaped).append("\"]\n");
    }

    private void writeLine(PgnLine line) {
        line.comments().forEach(this::writeComment);
        boolean interrupted = true;
        for (PgnMove move : line.moves()) {
            if (board.sideToMove() == Color.WHITE) {
                write(board.fullmoveNumber() + ". " + San.format(board, move.move()));
            } else {
                write((interrupted ? board.fullmoveNumber() + "... " : "") + San.format(board, move.move()));
            }
            move.nags().forEach(nag -> write("$" + nag));
            writeAnnotations(move);
            interrupted = !move.comments().isEmpty() || !move.variations().isEmpty();
            board.makeOrPass(move.move());
        }
        line.moves().forEach(move -> board.unmake());
    }

    private void writeAnnotations(PgnMove move) {
        int variations = move.variations().size();
        for (int place = 0; place <= variations; place++) {
            for (PgnText comment : move.comments()) {
                if (Math.min(comment.place, variations) == place) {
                    writeComment(comment);
                }
            }
            if (place < variations) {
                writeVariation(move.variations().get(place));
            }
        }
    }

    private void writeVariation(PgnLine variation) {
        write("(");
        writeLine(variation);
        write(")");
    }

    private void writeComment(PgnText comment) {
        String text = printable(bytesOf(comment))
                .replace('}', ')')
                .replaceAll(" +", " ")
                .trim();
        COMMENT_BREAK.splitAsStream("{ " + text + " }").forEach(this::write);
    }

    private void write(String next) {
        if (pgn.length() > lineStart) {
            boolean fits = pgn.length() - lineStart + 1 + next.length() <= MAX_LINE_LENGTH;
            pgn.append(fits ? ' ' : '\n');
            lineStart = fits ? lineStart : pgn.length();
        }
        pgn.append(next);
    }

    private static String printable(String text) {
        return CONTROLS.matcher(text).replaceAll(" ");
    }
}
