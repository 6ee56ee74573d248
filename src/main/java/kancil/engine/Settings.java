package kancil.engine;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.engine.Evaluators.Blur;
import kancil.eval.endgame.MateTables;
import kancil.eval.nnue.Network;
import kancil.eval.nnue.NetworkFile;
import kancil.io.FileTrouble;
import kancil.io.UserPath;
import kancil.search.tree.SearchSettings;
import kancil.syzygy.Tablebases;

/** The values of all options at one moment, with the files that they name. A search keeps those it was started with. */
record Settings(
        Map<String, Object> values,
        Style style,
        Optional<Network> ownNetwork,
        Tablebases tablebases,
        OpeningBook book,
        long gameSeed) {
    /** Enough to reorder moves that are nearly equal, in the search's centipawns. */
    private static final int VARIETY_BLUR = 10;

    static Settings defaults(Consumer<String> notices, long seed) {
        return new Settings(
                Map.of(), Style.DEFAULT, Optional.empty(), Tablebases.NONE, OpeningBook.named("", notices), seed);
    }

    @SuppressWarnings("unchecked") // Only with() adds values, and it keeps each to its option's type.
    <T> T get(Option<T> option) {
        return (T) values.getOrDefault(option.name(), option.defaultValue());
    }

    /** Sets an option from a user's text, and opens the file that it names. */
    <T> Settings parsed(Option<T> option, String text, Consumer<String> notices) {
        // Match runners send every option before every game, and tablebases are slow to open.
        boolean newTables = option.equals(Options.SYZYGY_PATH) && !text.equals(get(Options.SYZYGY_PATH));
        return new Settings(
                with(option, option.parse(text)).values,
                style,
                option.equals(Options.EVAL_FILE) ? readNetwork(text) : ownNetwork,
                newTables ? Tablebases.open(text, notices) : tablebases,
                option.equals(Options.BOOK_FILE) ? OpeningBook.named(text, notices) : book,
                gameSeed);
    }

    <T> Settings with(Option<T> option, T value) {
        Map<String, Object> changed = new HashMap<>(values);
        changed.put(option.name(), value);
        return new Settings(changed, style, ownNetwork, tablebases, book, gameSeed);
    }

    Settings with(Style newStyle) {
        return new Settings(values, newStyle, ownNetwork, tablebases, book, gameSeed);
    }

    /** Gives the book new choices to make, and a level new errors. */
    Settings forNewGame() {
        return new Settings(values, style, ownNetwork, tablebases, book, new SplittableRandom(gameSeed).nextLong());
    }

    /** Returns the settings for analysis, which wants the truth whatever the level of play. */
    Settings atFullStrength() {
        return with(Options.OWN_BOOK, false)
                .with(Options.LIMIT_STRENGTH, false)
                .with(Options.SKILL_LEVEL, Level.FULL_SKILL)
                .with(Options.CONTEMPT, 0)
                .with(style.withVariety(false));
    }

    /** Returns settings whose searcher is built in a moment. */
    Settings smallest() {
        return with(Options.HASH, 1).with(Options.THREADS, 1);
    }

    /** Returns the book's move, which within one game is always the same for a position. */
    OptionalInt bookMove(Board board) {
        return book.choose(board, style.bookChoice(), new SplittableRandom(gameSeed ^ board.key()));
    }

    Network network() {
        return ownNetwork.orElseGet(NetworkFile::shipped);
    }

    Evaluators evaluators() {
        boolean neural = get(Options.EVALUATION).equals(Options.NEURAL);
        return new Evaluators(neural ? Optional.of(network()) : Optional.empty(), get(Options.PAWN_HASH), blur());
    }

    int threads() {
        return level().isPresent() ? 1 : get(Options.THREADS);
    }

    Optional<Level> level() {
        return get(Options.LIMIT_STRENGTH)
                ? Optional.of(Level.of(get(Options.ELO)))
                : Level.ofSkill(get(Options.SKILL_LEVEL));
    }

    SearchSettings forSearch() {
        Optional<Level> level = level();
        return new SearchSettings(
                get(Options.MULTI_PV),
                new SearchSettings.Syzygy(
                        tablebases,
                        level.isPresent() ? 0 : get(Options.SYZYGY_PROBE_LIMIT),
                        get(Options.SYZYGY_PROBE_DEPTH),
                        get(Options.SYZYGY_FIFTY_MOVE_RULE)),
                new SearchSettings.Handicap(
                        style.usesTable(),
                        style.usesNullMove(),
                        level.isEmpty(),
                        level.map(Level::overlookedPercent).orElse(0),
                        level.map(Level::mateTableMen).orElse(MateTables.MOST_MEN)),
                get(Options.CONTEMPT));
    }

    private Blur blur() {
        return level().map(level -> new Blur(level.blur(), gameSeed, !level.hasTechnique()))
                .orElse(style.varies() ? new Blur(VARIETY_BLUR, gameSeed, false) : Blur.NONE);
    }

    private static Optional<Network> readNetwork(String name) {
        try {
            return name.isEmpty() ? Optional.empty() : Optional.of(NetworkFile.read(UserPath.of(name)));
        } catch (IOException trouble) {
            throw new IllegalArgumentException(FileTrouble.describe(trouble) + "; the current network stays", trouble);
        }
    }
}
