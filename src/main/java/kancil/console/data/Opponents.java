package kancil.console.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kancil.io.AtomicFile;
import kancil.io.InputFile;
import kancil.io.TextLines;

/** The list of people who have played Kancil. A file that cannot be read in full is never written over. */
public final class Opponents {
    private static final String HEADER = "kancil opponents 1";
    private static final Pattern ROW = Pattern.compile("([0-9]{1,9})\\s+([0-9]{1,9})\\s+([0-9]{1,9})\\s+(.+)");

    /** A person's own wins, draws and losses. */
    public record Opponent(String name, int wins, int draws, int losses) {
        public double share() {
            return (wins + draws / 2.0) / Math.max(1, (double) wins + draws + losses);
        }

        private Opponent plus(Opponent more) {
            return new Opponent(name, wins + more.wins, draws + more.draws, losses + more.losses);
        }
    }

    private final Path file;

    Opponents(Path file) {
        this.file = file;
    }

    /** Returns everyone, by name. */
    public List<Opponent> all() throws IOException {
        return new ArrayList<>(read().values());
    }

    public void add(Opponent game) throws IOException {
        AtomicFile.locked(file, () -> rewriteWith(game));
    }

    private Path rewriteWith(Opponent game) throws IOException {
        Map<String, Opponent> all = read();
        all.merge(game.name, game, Opponent::plus);
        StringBuilder text = new StringBuilder(HEADER + "\n# wins, draws, losses, name\n");
        for (Opponent one : all.values()) {
            text.append(one.wins + " " + one.draws + " " + one.losses + " " + one.name + "\n");
        }
        AtomicFile.write(file, out -> out.write(text.toString().getBytes(UTF_8)));
        return file;
    }

    private Map<String, Opponent> read() throws IOException {
        Map<String, Opponent> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (!Files.exists(file)) {
            return all;
        }
        try (TextLines lines = TextLines.open(InputFile.of(file), Optional.empty())) {
            boolean hasHeader = false;
            for (String line = lines.next(); line != null; line = lines.next()) {
                String text = line.strip();
                if (text.isEmpty() || text.startsWith("#")) {
                    continue;
                }
                if (hasHeader) {
                    Opponent opponent = parse(text, lines.place());
                    all.merge(opponent.name, opponent, Opponent::plus);
                } else if (!String.join(" ", text.split("\\s+", -1)).equals(HEADER)) {
                    throw new IOException(lines.place() + ": this version of Kancil expects '" + HEADER + "'");
                }
                hasHeader = true;
            }
        }
        return all;
    }

    private static Opponent parse(String text, String place) throws IOException {
        Matcher row = ROW.matcher(text);
        if (!row.matches()) {
            throw new IOException(place + ": expected wins, draws, losses and a name");
        }
        return new Opponent(
                row.group(4),
                Integer.parseInt(row.group(1)),
                Integer.parseInt(row.group(2)),
                Integer.parseInt(row.group(3)));
    }
}
