package kancil.study;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.game.GameResult;
import kancil.io.InputFile;
import kancil.notation.Dialect;
import kancil.notation.pgn.PgnEntry;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnMove;
import kancil.notation.pgn.PgnReader;

/** Looks through a file of games, and reads only as much of each as the question needs. Broken games keep their numbers. */
public final class GameFinder {
    /** A game, as far as it was read, and its number in the file. */
    public record Found(int number, PgnGame game) {}

    private static final List<String> IDENTITY = List.of("White", "Black", "Date", "Event", "Round");
    private static final int TAKEN_BACK = 2;

    private final InputFile file;
    private final Dialect dialect;
    private final Runnable betweenGames;
    private final List<String> problems = new ArrayList<>();

    /** {@code betweenGames} may end a search by throwing. */
    public GameFinder(InputFile file, Dialect dialect, Runnable betweenGames) {
        this.file = file;
        this.dialect = dialect;
        this.betweenGames = betweenGames;
    }

    /** Gives the games, without their moves, whose tags hold each of some words in any letter case. */
    public void withWords(List<String> words, Consumer<Found> found) throws IOException {
        each(board -> true, entry -> {
            String tags = entry.game().tags().values().toString().toLowerCase(Locale.ROOT);
            if (words.stream().allMatch(word -> tags.contains(word.toLowerCase(Locale.ROOT)))) {
                found.accept(entry);
            }
        });
    }

    /** Gives the games whose main line reaches a position, each with its next move there, or {@link Move#NONE}. */
    public void reaching(Board wanted, ObjIntConsumer<Found> found) throws IOException {
        Predicate<Board> isPast = board -> board.ply() > 0 && board.keyAt(board.ply() - 1) == wanted.key();
        each(board -> isPast.test(board) || !canBecome(board, wanted), entry -> {
            Board end = entry.game().finalBoard();
            if (isPast.test(end)) {
                found.accept(entry, end.lastMove());
            } else if (end.key() == wanted.key()) {
                found.accept(entry, Move.NONE);
            }
        });
    }

    /** Returns the number of the last game that is an unfinished one saved again: with its moves, but for a take-back. */
    public OptionalInt laterCopy(PgnGame game, int number) throws IOException {
        boolean isDated = game.tag("Date").filter(date -> !date.contains("?")).isPresent();
        if (!isDated
                || !game.result().equals(GameResult.UNFINISHED)
                || file.file().isEmpty()) {
            return OptionalInt.empty();
        }
        List<Integer> all = moves(game);
        List<Integer> kept = all.size() > TAKEN_BACK ? all.subList(0, all.size() - TAKEN_BACK) : all;
        IntStream.Builder copies = IntStream.builder();
        each(board -> board.ply() >= kept.size(), other -> {
            boolean isSame = IDENTITY.stream()
                            .allMatch(tag -> game.tag(tag).equals(other.game().tag(tag)))
                    && game.start().equals(other.game().start())
                    && kept.equals(moves(other.game()));
            if (isSame && other.number() > number) {
                copies.add(other.number());
            }
        });
        return copies.build().max();
    }

    /** Says what could not be read, if anything. */
    public Optional<String> trouble() {
        return problems.stream()
                .findFirst()
                .map(first -> first + (problems.size() > 1 ? " (and " + (problems.size() - 1) + " more)" : ""));
    }

    private void each(Predicate<Board> isFarEnough, Consumer<Found> action) throws IOException {
        try (PgnReader reader = PgnReader.open(file, dialect, problems::add)) {
            reader.cutWhen(isFarEnough);
            int number = 0;
            for (PgnEntry entry = reader.nextEntry(); entry != null; entry = reader.nextEntry()) {
                betweenGames.run();
                number += entry.isGame() ? 1 : 0;
                if (entry.game().isPresent()) {
                    action.accept(new Found(number, entry.game().get()));
                }
            }
        }
    }

    /** No man comes back to the board, and no pawn to its first rank. */
    private static boolean canBecome(Board board, Board wanted) {
        for (int color = 0; color < Color.COUNT; color++) {
            long atHome = wanted.pieces(color, Piece.PAWN) & Bitboards.rank(color == Color.WHITE ? 1 : 6);
            if ((atHome & ~board.pieces(color, Piece.PAWN)) != 0
                    || Long.bitCount(board.ofColor(color)) < Long.bitCount(wanted.ofColor(color))) {
                return false;
            }
        }
        return true;
    }

    private static List<Integer> moves(PgnGame game) {
        return game.mainLine().moves().stream().map(PgnMove::move).toList();
    }
}
