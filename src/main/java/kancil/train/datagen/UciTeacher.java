package kancil.train.datagen;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import kancil.board.Board;
import kancil.board.Move;
import kancil.io.Words;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.search.Line;

/** Any UCI engine as the teacher. Only its moves and scores are used. */
public final class UciTeacher implements Teacher {

    /**
     * How to run the engine.
     *
     * @param scale what turns its centipawns into ours
     * @param patience how long it may take over one answer
     */
    public record Settings(
            List<String> command,
            Map<String, String> options,
            TeacherLimits effort,
            double scale,
            boolean chess960,
            Duration patience) {}

    private static final String CHESS960_OPTION = "UCI_Chess960";

    /** An engine that corrects its evaluation from earlier searches drifts, so it is told to forget this often. */
    private static final int QUESTIONS_PER_GAME = 1024;

    private final TeacherProcess process;
    private final Settings settings;
    private final String go;
    private int questions;

    private UciTeacher(Settings settings) throws IOException {
        this.settings = settings;
        TeacherLimits effort = settings.effort();
        go = "go" + (effort.depth() > 0 ? " depth " + effort.depth() : "")
                + (effort.nodes() > 0 ? " nodes " + effort.nodes() : "");
        process = new TeacherProcess(settings.command(), settings.patience());
    }

    public static Teacher start(Settings settings, int lines) throws IOException {
        UciTeacher teacher = new UciTeacher(settings);
        try {
            teacher.greet(lines);
            return teacher;
        } catch (IOException trouble) {
            teacher.close();
            throw trouble;
        }
    }

    @Override
    public void ask(Board board, int[] shortlist) throws IOException {
        if (++questions % QUESTIONS_PER_GAME == 0) {
            process.send("ucinewgame");
        }
        Variant variant = settings.chess960() ? Variant.CHESS960 : Variant.STANDARD;
        // Without the fifty-move count, by which engines damp their scores and which a network cannot see.
        StringBuilder question = new StringBuilder("position fen ").append(Fen.formatWithoutCounters(board, variant));
        question.append(" 0 1\n").append(go).append(shortlist.length > 0 ? " searchmoves" : "");
        for (int move : shortlist) {
            question.append(' ').append(CoordinateMoves.format(move, variant));
        }
        process.send(question.toString());
    }

    @Override
    public List<Line> answer(Board board) throws IOException {
        Map<Integer, Line> lines = new TreeMap<>();
        int[] legalMoves = board.legalMoves();
        for (String text = process.receive(); !text.startsWith("bestmove"); text = process.receive()) {
            try {
                if (text.startsWith("info") && !text.startsWith("info string")) {
                    readInfo(text, board, legalMoves, lines);
                }
            } catch (IllegalArgumentException nonsense) {
                throw process.failure(
                        "answered \"" + text + "\" for " + Fen.format(board) + ": " + nonsense.getMessage());
            }
        }
        process.answered();
        if (lines.isEmpty()) {
            throw process.failure("gave no scored line for " + Fen.format(board));
        }
        return new ArrayList<>(lines.values());
    }

    @Override
    public void close() {
        process.close();
    }

    private void greet(int lines) throws IOException {
        process.send("uci");
        Set<String> declared = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (String text = process.receive(); !text.strip().equals("uciok"); text = process.receive()) {
            declared.add(text.replaceFirst("^option name (.*?) type .*", "$1"));
        }
        Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        options.putAll(settings.options());
        if (lines > 1) {
            options.put("MultiPV", Integer.toString(lines));
        }
        if (settings.chess960()) {
            options.put(CHESS960_OPTION, "true");
        }
        for (Map.Entry<String, String> option : options.entrySet()) {
            if (!declared.contains(option.getKey())) {
                boolean isOurs = option.getKey().equals(CHESS960_OPTION);
                throw process.failure("has no option " + option.getKey() + (isOurs ? ": use --chess960 0" : ""));
            }
            process.send("setoption name " + option.getKey() + " value " + option.getValue());
        }
        process.send("isready");
        String text;
        do {
            text = process.receive();
        } while (!text.strip().equals("readyok"));
        process.answered();
    }

    private void readInfo(String text, Board board, int[] legalMoves, Map<Integer, Line> lines) {
        int scoreAt = text.indexOf(" score ");
        int movesAt = text.indexOf(" pv ");
        boolean hasMoves = movesAt >= 0 && wordsAfter(text, movesAt).hasNext();
        // Some engines give a forced move a score but no line.
        if (scoreAt < 0 || text.contains("bound ") || (!hasMoves && legalMoves.length != 1)) {
            return;
        }
        int numberAt = text.indexOf(" multipv ");
        int number = numberAt < 0 ? 1 : Integer.parseInt(next(wordsAfter(text, numberAt)));
        Words score = wordsAfter(text, scoreAt);
        boolean mate = next(score).equals("mate");
        int value = Integer.parseInt(next(score));
        int scaled = (int) Math.max(-MAX_SCORE, Math.min(MAX_SCORE, Math.round(value * settings.scale())));

        Words moves = hasMoves ? wordsAfter(text, movesAt) : new Words("");
        int move = hasMoves ? CoordinateMoves.parse(legalMoves, moves.next()) : legalMoves[0];
        int reply = Move.NONE;
        if (moves.hasNext()) {
            board.make(move);
            try {
                reply = CoordinateMoves.parse(board, moves.next());
            } finally {
                board.unmake();
            }
        }
        lines.put(number, new Line(move, mate ? (value > 0 ? MATE : -MATE) : scaled, reply));
    }

    private static Words wordsAfter(String text, int keywordAt) {
        Words words = new Words(text.substring(keywordAt));
        words.next();
        return words;
    }

    private static String next(Words words) {
        if (!words.hasNext()) {
            throw new IllegalArgumentException("the line ends too soon");
        }
        return words.next();
    }
}
