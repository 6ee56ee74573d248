package kancil.study.practice;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.Setup;
import kancil.io.InputFile;
import kancil.notation.Dialect;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnLine;
import kancil.notation.pgn.PgnMove;
import kancil.notation.pgn.PgnReader;
import kancil.study.review.Verdict;

/** The moves of a repertoire by position, side lines included, so that lines which transpose join up. */
public final class Repertoire {
    private final Map<Long, Set<Integer>> moves = new HashMap<>();
    private final Map<Long, Set<Integer>> soundMoves = new HashMap<>();
    private final Map<Long, Setup> starts = new LinkedHashMap<>();

    private Repertoire() {}

    /** Reads games of PGN. Each broken one is skipped, and told to {@code problems}. */
    public static Repertoire read(InputFile file, Dialect dialect, Consumer<String> problems) throws IOException {
        Repertoire repertoire = new Repertoire();
        try (PgnReader reader = PgnReader.open(file, dialect, problems)) {
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                repertoire.starts.putIfAbsent(game.startingBoard().key(), game.start());
                repertoire.add(game.mainLine(), game.startingBoard());
            }
        }
        if (repertoire.moves.isEmpty()) {
            throw new IOException(file + " holds no line to drill");
        }
        return repertoire;
    }

    /** Returns the lines that Kancil's own book is made of. */
    public static Repertoire builtIn() throws IOException {
        InputStream games = requireNonNull(Repertoire.class.getResourceAsStream("repertoire.pgn"));
        return read(InputFile.of(games, "the built-in repertoire"), Dialect.STANDARD, problem -> {});
    }

    Collection<Setup> starts() {
        return starts.values();
    }

    /** Returns a position's moves in the file's order. One that is marked as a mistake is only for the opponent to play. */
    Set<Integer> at(Board board, int usersColor) {
        return (board.sideToMove() == usersColor ? soundMoves : moves).getOrDefault(board.key(), Set.of());
    }

    private void add(PgnLine line, Board board) {
        int startPly = board.ply();
        for (PgnMove move : line.moves()) {
            if (move.move() == Move.NONE) {
                break;
            }
            moves.computeIfAbsent(board.key(), key -> new LinkedHashSet<>()).add(move.move());
            if (!move.nags().contains(Verdict.MISTAKE.glyph()) && !move.nags().contains(Verdict.BLUNDER.glyph())) {
                soundMoves
                        .computeIfAbsent(board.key(), key -> new LinkedHashSet<>())
                        .add(move.move());
            }
            move.variations().forEach(variation -> add(variation, board));
            board.make(move.move());
        }
        while (board.ply() > startPly) {
            board.unmake();
        }
    }
}
