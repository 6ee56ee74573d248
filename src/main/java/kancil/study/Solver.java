package kancil.study;

import java.io.IOException;
import java.util.Locale;
import java.util.function.Consumer;
import kancil.io.InputFile;
import kancil.notation.Dialect;
import kancil.notation.Epd;
import kancil.notation.EpdReader;
import kancil.notation.Excerpt;
import kancil.notation.NotationException;
import kancil.notation.San;
import kancil.notation.Variant;
import kancil.search.Report;

/** Runs a test suite in EPD. */
public final class Solver {
    /** How a suite went. Records that could not be read do not count. */
    public record Tally(int solved, int tried) {
        public String summary() {
            return "solved " + solved + " of " + tried;
        }
    }

    private final Analyst analyst;
    private final Consumer<String> verdicts;
    private final Consumer<String> faults;

    /** {@code verdicts} gets a line for each position, and {@code faults} "file:line: cause" for each one skipped. */
    public Solver(Analyst analyst, Consumer<String> verdicts, Consumer<String> faults) {
        this.analyst = analyst;
        this.verdicts = verdicts;
        this.faults = faults;
    }

    /** Tries each position in turn. A file that has none is refused. */
    public Tally solve(InputFile suite, Dialect dialect, Variant variant) throws IOException {
        int solved = 0;
        int tried = 0;
        boolean isAdvised = false;
        try (EpdReader records = EpdReader.open(suite, dialect, variant, faults)) {
            for (Epd record = records.next(); record != null; record = records.next()) {
                try {
                    Problem problem = Problem.of(record);
                    tried++;
                    if (!isAdvised && record.text("id").orElse("").contains("\ufffd")) {
                        isAdvised = true;
                        faults.accept(Dialect.adviceOnEncoding(suite.toString()));
                    }
                    solved += attempt(problem, tried, record.text("id").orElse("")) ? 1 : 0;
                } catch (NotationException fault) {
                    faults.accept(records.place() + ": " + fault.getMessage());
                }
            }
        }
        if (tried == 0) {
            throw new IOException(suite + " holds no position to solve");
        }
        return new Tally(solved, tried);
    }

    private boolean attempt(Problem problem, int number, String name) {
        analyst.startAfresh();
        Report answer =
                analyst.studyUntilMate(problem.board(), problem.mateMoves().orElse(0));
        boolean solved = problem.isSolvedBy(answer);
        String verdict = String.format(
                Locale.ROOT,
                "%4d  %-6s %-7s %7s  depth %-3d %s%s",
                number,
                solved ? "ok" : "missed",
                San.format(problem.board(), answer.bestMove()),
                ScoreText.of(answer.best().score()),
                answer.best().depth(),
                name.isEmpty() ? "" : Excerpt.printable(name) + " ",
                solved ? "" : "(wanted " + problem.solution() + ")");
        verdicts.accept(verdict.stripTrailing());
        return solved;
    }
}
