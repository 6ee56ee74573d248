package kancil.study.opening;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kancil.board.Board;
import kancil.notation.San;
import kancil.notation.pgn.PgnGame;

/**
 * Names openings by position, so that transpositions count. The names are those of lichess-org/chess-openings, which are
 * in the public domain. They are read at the first use.
 */
public final class OpeningNames {
    private static final OpeningNames SHIPPED = new OpeningNames();

    private final Map<Long, OpeningName> names = new HashMap<>();
    private final Set<Step> steps = new HashSet<>();

    /** A move of a named line, in the position with this key. */
    private record Step(long key, int move) {}

    private OpeningNames() {
        // Lines share most of their moves, and reading SAN is what takes the time.
        Map<Long, Map<String, Integer>> movesRead = new HashMap<>();
        Board board = Board.standard();
        table().lines().skip(1).forEach(row -> {
            String[] cells = row.split("\t", -1);
            for (String word : cells[2].split(" ", -1)) {
                if (!word.endsWith(".")) {
                    board.make(movesRead
                            .computeIfAbsent(board.key(), key -> new HashMap<>())
                            .computeIfAbsent(word, san -> readStep(board, san)));
                }
            }
            names.putIfAbsent(board.key(), new OpeningName(cells[0], cells[1]));
            while (board.ply() > 0) {
                board.unmake();
            }
        });
    }

    /** Returns the name of the last position on this board that has one. */
    public static Optional<OpeningName> of(Board board) {
        for (int ply = board.ply(); ply >= 0; ply--) {
            OpeningName name = SHIPPED.names.get(board.keyAt(ply));
            if (name != null) {
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }

    /** Tells whether a legal move belongs to a named opening's line, or transposes to its end. */
    public static boolean isNamed(Board board, int move) {
        Board after = Board.of(board.setup());
        after.make(move);
        return SHIPPED.steps.contains(new Step(board.key(), move)) || SHIPPED.names.containsKey(after.key());
    }

    /** Adds the tags ECO and Opening, each where it is missing or unknown. */
    public static PgnGame tagged(PgnGame game) {
        return of(game.finalBoard())
                .map(opening -> withMissingTag(withMissingTag(game, "ECO", opening.eco()), "Opening", opening.name()))
                .orElse(game);
    }

    /** Removes the tags that {@link #tagged} would put back, so that they can follow the game as it changes. */
    public static PgnGame untagged(PgnGame game) {
        PgnGame bare = game.withoutTag("ECO").withoutTag("Opening");
        return tagged(bare).tags().equals(game.tags()) ? bare : game;
    }

    private static PgnGame withMissingTag(PgnGame game, String name, String value) {
        String old = game.tag(name).orElse("");
        return old.isBlank() || old.equals("?") ? game.withTag(name, value) : game;
    }

    private int readStep(Board board, String san) {
        int move = San.parse(board, san);
        steps.add(new Step(board.key(), move));
        return move;
    }

    private static String table() {
        try (InputStream in = requireNonNull(OpeningNames.class.getResourceAsStream("opening-names.tsv"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
