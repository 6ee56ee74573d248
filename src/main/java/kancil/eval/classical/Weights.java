package kancil.eval.classical;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.function.IntUnaryOperator;
import kancil.board.Piece;

/** A middlegame and an endgame weight for every entry of every term, and their form as text. Immutable. */
public final class Weights {
    public static final int COUNT = Terms.WEIGHT_COUNT;

    private static final String RESOURCE = "weights.txt";
    private static final String FORMAT = "kancil-weights";
    private static final String VERSION = "1";
    private static final int PLAIN_PAWN = 100;

    // The penalty is the square of the danger, so at zero it has no slope for a fit to follow.
    private static final int PLAIN_DANGER = 100;

    private final long[] scores;

    private Weights(long[] scores) {
        this.scores = scores;
    }

    /** Makes weights from the values that two functions give for each index below {@link #COUNT}. */
    public static Weights of(IntUnaryOperator middlegame, IntUnaryOperator endgame) {
        long[] scores = new long[COUNT];
        Arrays.setAll(scores, index -> TaperedScore.of(middlegame.applyAsInt(index), endgame.applyAsInt(index)));
        return new Weights(scores);
    }

    /** Returns weights that count material as 1, 3, 3, 5 and 9 pawns and know nothing else: where a fit starts. */
    public static Weights plain() {
        int[] values = new int[COUNT];
        for (int type = Piece.PAWN; type < Piece.KING; type++) {
            values[Terms.MATERIAL.offset() + type] = PLAIN_PAWN * Piece.points(type);
        }
        Arrays.fill(values, Terms.DANGER_BASE.offset(), Terms.DANGER_BASE.end(), PLAIN_DANGER);
        for (Term term : Terms.ALL) {
            if (term.role() == Term.Role.SCALE && !term.equals(Terms.UNWINNABLE)) {
                Arrays.fill(values, term.offset(), term.end(), Formula.FULL_SCALE);
            }
        }
        return of(index -> values[index], index -> values[index]);
    }

    /** Reads the weights that the evaluator plays with. */
    public static Weights shipped() {
        try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream(RESOURCE), RESOURCE)) {
            return parse(new String(in.readAllBytes(), UTF_8));
        } catch (IOException trouble) {
            throw new UncheckedIOException(trouble);
        }
    }

    // No regular expressions or lambdas here: this runs at start-up.
    static Weights parse(String text) {
        StringTokenizer words = new StringTokenizer(text, " ,\t\r\n");
        expect(words, FORMAT);
        expect(words, VERSION);
        long[] scores = new long[COUNT];
        for (Term term : Terms.ALL) {
            expect(words, term.name());
            for (int index = term.offset(); index < term.end(); index++) {
                scores[index] = TaperedScore.of(number(words, term), number(words, term));
            }
        }
        return new Weights(scores);
    }

    public int middlegame(int index) {
        return TaperedScore.middlegame(scores[index]);
    }

    public int endgame(int index) {
        return TaperedScore.endgame(scores[index]);
    }

    /** Returns the text of a weights file: each term's name, then its table of "middlegame,endgame" pairs. */
    public String format() {
        StringBuilder text = new StringBuilder(FORMAT + " " + VERSION + "\n\n");
        for (Term term : Terms.ALL) {
            text.append(term.name()).append('\n');
            for (int row = 0; row < term.rows(); row++) {
                StringBuilder line = new StringBuilder();
                for (int column = 0; column < term.columns(); column++) {
                    int index = term.offset() + term.index(row, column);
                    line.append(String.format(Locale.ROOT, " %5d,%-4d", middlegame(index), endgame(index)));
                }
                text.append(line.toString().stripTrailing()).append('\n');
            }
        }
        return text.toString();
    }

    long[] scores() {
        return scores.clone();
    }

    private static void expect(StringTokenizer words, String expected) {
        String word = next(words);
        if (!word.equals(expected)) {
            throw new IllegalArgumentException("the weights have '" + word + "' in place of '" + expected + "'");
        }
    }

    private static int number(StringTokenizer words, Term term) {
        String word = next(words);
        try {
            return Short.parseShort(word);
        } catch (NumberFormatException notANumber) {
            throw new IllegalArgumentException("'" + word + "' is not a weight of " + term.name(), notANumber);
        }
    }

    private static String next(StringTokenizer words) {
        if (!words.hasMoreTokens()) {
            throw new IllegalArgumentException("the weights end too soon");
        }
        return words.nextToken();
    }
}
