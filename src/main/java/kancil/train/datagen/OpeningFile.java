package kancil.train.datagen;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import kancil.board.Setup;
import kancil.io.FileTrouble;
import kancil.io.InputFile;
import kancil.io.LineReader;
import kancil.io.Reservoir;
import kancil.io.TextLines;
import kancil.notation.Dialect;
import kancil.notation.Epd;
import kancil.notation.Variant;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;

/** Draws starting positions from a book of EPD, FEN or PGN. A book may be huge, so only what is drawn is parsed. */
public final class OpeningFile {
    private record Row(String place, String text) {}

    private OpeningFile() {}

    /** Returns at most {@code most} positions. Each broken one that is drawn is told to {@code faults}. */
    public static List<Setup> sample(InputFile file, Dialect dialect, int most, long seed, Consumer<String> faults)
            throws IOException {
        RandomGenerator random = new SplittableRandom(seed);
        List<Setup> setups = file.toString().toLowerCase(Locale.ROOT).contains(".pgn")
                ? ofGames(file, dialect, new Reservoir<>(most, random), faults)
                : ofLines(file, dialect, new Reservoir<>(most, random), faults);
        if (setups.isEmpty()) {
            throw new IOException(file + " holds no positions");
        }
        return setups;
    }

    private static List<Setup> ofGames(InputFile file, Dialect dialect, Reservoir<Setup> drawn, Consumer<String> faults)
            throws IOException {
        try (PgnReader games = PgnReader.open(file, dialect, faults)) {
            while (true) {
                boolean isWanted = drawn.wantsNext();
                games.cutAfter(isWanted ? Integer.MAX_VALUE : 0);
                PgnGame game = games.next();
                if (game == null) {
                    return drawn.sample();
                }
                if (isWanted) {
                    drawn.keep(game.finalBoard().setup());
                }
            }
        }
    }

    private static List<Setup> ofLines(InputFile file, Dialect dialect, Reservoir<Row> drawn, Consumer<String> faults)
            throws IOException {
        try (TextLines lines = TextLines.open(file, dialect.encoding(), "epd", "fen", "txt")) {
            for (boolean more = true; more; ) {
                try {
                    more = drawn.wantsNext() ? keepNext(lines, drawn) : lines.skip();
                } catch (LineReader.LineTooLongException | TextLines.DamagedInputException fault) {
                    faults.accept(FileTrouble.describe(fault));
                }
            }
        }
        List<Setup> setups = new ArrayList<>();
        for (Row row : drawn.sample()) {
            try {
                setups.add(Epd.parse(row.text(), Variant.CHESS960).board().setup());
            } catch (IllegalArgumentException fault) {
                faults.accept(row.place() + ": " + fault.getMessage());
            }
        }
        return setups;
    }

    private static boolean keepNext(TextLines lines, Reservoir<Row> drawn) throws IOException {
        String line = lines.next();
        if (line != null && !line.trim().isEmpty() && !line.trim().startsWith("#")) {
            drawn.keep(new Row(lines.place(), line.trim()));
        }
        return line != null;
    }
}
