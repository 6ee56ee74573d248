package kancil.search.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.Outcome;
import kancil.eval.classical.ClassicalEvaluator;
import kancil.notation.Fen;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.SearchListener;
import kancil.search.table.TranspositionTable;
import kancil.search.tree.SearchSettings;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mate that the engine knows, from an earlier search or its tables, may lead through what is now a repetition. */
class RepeatedGameTest {
    private static final int NODES = 20_000;
    private static final int GAMES = 3;

    private final Searcher searcher =
            new Searcher(new TranspositionTable(4), 1, () -> new ClassicalEvaluator(0), notice -> {});

    @AfterEach
    void close() {
        searcher.close();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "pawns, 8/6Pk/4K2B/7P/8/8/8/8",
        "two rooks, 8/8/3k4/8/8/2K5/8/R6R",
        "rook and knight, 1k6/8/8/2K5/8/5N2/8/7R",
        "rook by its table, 8/8/8/3k4/8/8/8/R3K3",
        "bishop and knight by their table, 8/8/8/3k4/8/8/8/1NB1K3",
        "queen against rook by their table, 8/8/3r4/3k4/8/8/8/Q3K3",
    })
    void winsAroundTheRepetitionAndClaimsNoMateThroughIt(String name, String pieces) {
        Random random = new Random(1);
        Board board = Fen.parse(pieces + " w - - 0 1");
        int games = 0;
        for (int attempt = 0; attempt < 20 * GAMES && games < GAMES; attempt++) {
            Line known = search(board);
            Optional<Board> game = known.score().isMate() ? spoilt(board, known.moves()) : Optional.<Board>empty();
            game.ifPresent(this::playToMate);
            games += game.isPresent() ? 1 : 0;
            board = nearby(pieces, random);
        }
        assertThat(games).isEqualTo(GAMES);
    }

    @Test
    void claimsNoMateThatGoesBackToARepeatedRoot() {
        Board game = Fen.parse("5k2/4pP2/4p3/4p3/8/5Rp1/4P1p1/6Kb w - - 0 1");
        play(game, "f3c3 f8g7 c3f3 g7f8");
        assertThat(honestLine(game).score().isMate()).isTrue();
        play(game, "f3e3 f8g7");
        honestLine(game);
    }

    private static void play(Board game, String moves) {
        for (String move : moves.split(" ", -1)) {
            game.make(Arrays.stream(game.legalMoves())
                    .filter(legal -> Move.name(legal).equals(move))
                    .findFirst()
                    .orElseThrow());
        }
    }

    private void playToMate(Board game) {
        while (Outcome.of(game).isEmpty()) {
            game.make(drawingMove(game).orElse(honestLine(game).moves().get(0)));
        }
        assertThat(Outcome.of(game)).as(Fen.format(game)).contains(Outcome.WHITE_MATES);
    }

    /** Searches, and checks that the line of a mate score reaches the mate. */
    private Line honestLine(Board game) {
        Line line = search(game);
        if (line.score().isMate()) {
            Board end = game.copy();
            line.moves().forEach(end::make);
            assertThat(Outcome.of(end)).as("%s in %s", line, Fen.format(game)).contains(Outcome.WHITE_MATES);
        }
        return line;
    }

    /** Black takes any draw on offer, whatever its search thinks. */
    private static OptionalInt drawingMove(Board game) {
        return Arrays.stream(game.legalMoves())
                .filter(move -> game.ply() % 2 == 1)
                .filter(move -> {
                    Board next = game.copy();
                    next.make(move);
                    return Outcome.of(next).filter(Outcome::isDraw).isPresent();
                })
                .findFirst();
    }

    /** Returns a game that arrives at the position, and in which the line's first two moves would draw. */
    private static Optional<Board> spoilt(Board position, List<Integer> line) {
        if (line.size() < 3) {
            return Optional.empty();
        }
        Board ahead = position.copy();
        line.subList(0, 2).forEach(ahead::make);
        Board game = Fen.parse(Fen.format(ahead));
        for (int ply = 0; ply < 6; ply++) {
            int move = line.get(ply % 2);
            int target = ply / 2 == 1 ? Move.to(move) : Move.from(move);
            int origin = Move.from(move) + Move.to(move) - target;
            Arrays.stream(game.legalMoves())
                    .filter(legal -> Move.from(legal) == origin && Move.to(legal) == target)
                    .findFirst()
                    .ifPresent(game::make);
        }
        return Optional.of(game).filter(played -> played.ply() == 6 && played.key() == position.key());
    }

    /** Returns the position after a random quiet move by each side. */
    private static Board nearby(String pieces, Random random) {
        Board board = Fen.parse(pieces + " w - - 0 1");
        for (int ply = 0; ply < 2; ply++) {
            int[] quiet = Arrays.stream(board.legalMoves())
                    .filter(move -> !Move.isNoisy(move))
                    .toArray();
            if (quiet.length == 0) {
                return nearby(pieces, random);
            }
            board.make(quiet[random.nextInt(quiet.length)]);
        }
        return Fen.parse(Fen.format(board));
    }

    private Line search(Board board) {
        SearchJob job = new SearchJob(Limits.NONE.withNodes(NODES));
        return searcher.search(board, job, SearchSettings.DEFAULT, SearchListener.NONE)
                .best();
    }
}
