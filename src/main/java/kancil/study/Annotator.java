package kancil.study;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Outcome;
import kancil.engine.Engine;
import kancil.io.AtomicFile;
import kancil.notation.Excerpt;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnLine;
import kancil.notation.pgn.PgnMove;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;
import kancil.search.Line;
import kancil.search.Report;
import kancil.search.Score;
import kancil.search.WinModel;

/** Scores each move of a game's main line, marks the bad ones, and rates both players. */
public final class Annotator {

    private final Analyst analyst;
    private final Consumer<String> summaries;

    /** {@code summaries} gets a line for each player of each game. */
    public Annotator(Analyst analyst, Consumer<String> summaries) {
        this.analyst = analyst;
        this.summaries = summaries;
    }

    /**
     * Annotates a file into another, or in place, and returns the number of games. Each broken game is skipped, and
     * told to {@code faults} as "file:line: cause".
     */
    public int annotate(Path input, Path output, Consumer<String> faults) throws IOException {
        if (Files.exists(output) && Files.isSameFile(input, output)) {
            requireNothingLost(input, faults);
        }
        AtomicInteger games = new AtomicInteger();
        AtomicFile.write(output, out -> games.set(annotateAll(input, out, faults)));
        return games.get();
    }

    public PgnGame annotate(PgnGame game) {
        List<Performance> players = List.of(new Performance(), new Performance());
        List<PgnMove> moves = new ArrayList<>(game.mainLine().moves());
        Board board = game.finalBoard();
        analyst.startAfresh();

        // From the end backwards, so that each search finds in the table what came of its position.
        Line after = Outcome.of(board).filter(Outcome::isDraw).isPresent()
                ? Report.unsearched(Score.centipawns(0), List.of()).best()
                : analyst.study(board).best();
        for (int ply = moves.size() - 1; ply >= 0; ply--) {
            int opponent = board.sideToMove();
            board.unmake();
            PgnMove scored = Remarks.withScore(Remarks.cleared(moves.get(ply), board), after.score(), opponent);
            Line before = analyst.study(board).best();
            moves.set(ply, judge(scored, board, before, after.score(), players.get(board.sideToMove())));
            after = before;
        }
        return rated(game.withMainLine(new PgnLine(game.mainLine().comments(), moves)), players);
    }

    private static PgnMove judge(PgnMove move, Board board, Line best, Score opponentsScore, Performance player) {
        if (move.move() == Move.NONE || board.legalMoves().length == 1) {
            return move;
        }
        double loss = move.move() == best.moves().get(0)
                ? 0
                : Math.max(0, expectedScore(best.score(), board) - (1 - expectedScore(opponentsScore, board)));
        player.addMove(loss);
        return Fault.of(loss)
                .map(fault -> Remarks.withFault(move, fault, board, best))
                .orElse(move);
    }

    /** Returns what a score promises its side, from 0 for a loss to 1 for a win. */
    private static double expectedScore(Score score, Board board) {
        return WinModel.SHIPPED.outlook(score, board).expectedScore();
    }

    private PgnGame rated(PgnGame game, List<Performance> players) {
        PgnGame rated = game.tag("Annotator").isPresent() ? game : game.withTag("Annotator", Engine.NAME);
        for (int color = 0; color < Color.COUNT; color++) {
            String side = Color.name(color);
            Optional<String> accuracy = players.get(color).accuracy();
            if (accuracy.isPresent()) {
                rated = rated.withTag(side + "Accuracy", accuracy.get());
            }
            String name = Excerpt.printable(game.tag(side).orElse("?"));
            summaries.accept(side + " (" + name + "): " + players.get(color).summary());
        }
        return rated;
    }

    private int annotateAll(Path input, OutputStream out, Consumer<String> faults) throws IOException {
        int games = 0;
        try (PgnReader reader = PgnReader.open(input, faults)) {
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                PgnWriter.write(annotate(game), out);
                games++;
            }
        }
        if (games == 0) {
            throw new IOException(input + " holds no game that could be read, so nothing was written");
        }
        return games;
    }

    private static void requireNothingLost(Path file, Consumer<String> faults) throws IOException {
        AtomicInteger broken = new AtomicInteger();
        try (PgnReader reader = PgnReader.open(file, faults.andThen(fault -> broken.incrementAndGet()))) {
            while (reader.next() != null) {
                // Reading is the check.
            }
            Optional<String> lost = broken.get() > 0 ? Optional.of("its broken games") : reader.firstOmission();
            if (lost.isPresent()) {
                throw new IOException(
                        "annotating " + file + " in place would lose " + lost.get() + "; name another output");
            }
        }
    }
}
