package kancil.eval.classical;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kancil.board.Board;
import kancil.board.Color;

/**
 * The classical evaluation of one position, term by term, in centipawns.
 *
 * @param rows the groups of terms that were counted; none in an elementary ending
 * @param phase how much the middlegame values count, out of {@link Formula#FULL_PHASE}
 * @param scale how much of the tapered sum counts, out of {@link Formula#FULL_SCALE}
 * @param total the score for White, whoever is to move
 */
public record Trace(Kind kind, List<Row> rows, int phase, int scale, int total) {
    private static final String RULE = "-".repeat(15) + ("+" + "-".repeat(15)).repeat(2) + "+" + "-".repeat(14);

    /** How the score came about. */
    public enum Kind {
        FULL,
        LAZY,
        ELEMENTARY_ENDING
    }

    /** A value for each end of the game. */
    public record Value(int middlegame, int endgame) {
        private static Value of(long score) {
            return new Value(TaperedScore.middlegame(score), TaperedScore.endgame(score));
        }

        private long score() {
            return TaperedScore.of(middlegame, endgame);
        }
    }

    /** What a group of terms gives each side. */
    public record Row(String name, Value white, Value black) {
        private long balance() {
            return white.score() - black.score();
        }
    }

    public Trace {
        rows = List.copyOf(rows);
    }

    public static Trace of(Board board) {
        Side white = new Side(Color.WHITE);
        Side black = new Side(Color.BLACK);
        white.load(board);
        black.load(board);
        int phase = Material.phase(white, black);
        int known = Endgames.score(board, white, black);
        if (known != Endgames.UNKNOWN) {
            return new Trace(Kind.ELEMENTARY_ENDING, List.of(), phase, Formula.FULL_SCALE, known);
        }
        Kind kind = Kind.FULL;
        List<Row> rows = new ArrayList<>();
        for (Part part : Part.values()) {
            if (part == Part.FIRST_SLOW && Formula.isLazy(balance(rows), phase)) {
                kind = Kind.LAZY;
                break;
            }
            rows.add(new Row(
                    part.title, Value.of(part.score(board, white, black)), Value.of(part.score(board, black, white))));
        }
        int score = Formula.taper(balance(rows), phase);
        int scale = Drawishness.scale(score, white, black, phase);
        return new Trace(kind, rows, phase, scale, Formula.finish(score, scale));
    }

    /** Returns the trace as a table of text, whose last line gives the total. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        if (kind == Kind.ELEMENTARY_ENDING) {
            lines.add("An elementary ending, scored by rule.");
        } else {
            addTable(lines);
        }
        if (kind == Kind.LAZY) {
            lines.add("The lead is so large that the other terms are left out.");
        }
        lines.add(String.format(Locale.ROOT, "Classical evaluation: %+d centipawns for White", total));
        return lines;
    }

    private void addTable(List<String> lines) {
        String phases = "mid    end";
        lines.add(line("Term", "White", "Black", "Balance"));
        lines.add(line("", phases, phases, phases));
        lines.add(RULE);
        for (Row row : rows) {
            lines.add(
                    line(row.name(), cell(row.white().score()), cell(row.black().score()), cell(row.balance())));
        }
        lines.add(RULE);
        lines.add(line("Sum", "", "", cell(balance(rows))));
        lines.add("Middlegame share " + phase + "/" + Formula.FULL_PHASE + ", scale " + scale + "/" + Formula.FULL_SCALE
                + ".");
        if (Math.abs(total) > Formula.CLEAR_LEAD) {
            lines.add("What lies beyond " + Formula.CLEAR_LEAD + " is divided by " + Formula.SURPLUS_DIVISOR + ".");
        }
    }

    private static String line(String name, String white, String black, String balance) {
        return String.format(Locale.ROOT, "%-14s | %13s | %13s | %13s", name, white, black, balance);
    }

    private static String cell(long score) {
        return String.format(Locale.ROOT, "%6d %6d", TaperedScore.middlegame(score), TaperedScore.endgame(score));
    }

    private static long balance(List<Row> rows) {
        return rows.stream().mapToLong(Row::balance).sum();
    }
}
