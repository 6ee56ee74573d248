package kancil.study.puzzle;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.study.Analyst;
import kancil.study.practice.Card;
import kancil.study.tactics.Tactic;
import kancil.study.tactics.Theme;

/** Gives a solution what lichess's rows have beside it: an id, themes and a rating. */
final class PuzzleCards {
    private static final int ID_LENGTH = 8;
    private static final int OPENING_MOVES = 12;
    private static final int ENDGAME_OFFICERS = 6;
    private static final List<String> LENGTHS = List.of("oneMove", "short", "long", "veryLong");

    private PuzzleCards() {}

    /** {@code start} has the opponent's move behind it, and no other. */
    static Card of(Board start, List<Integer> solution, Analyst analyst) {
        Board before = start.startingBoard();
        Variant variant = Variant.neededBy(before);
        String moves = Stream.concat(Stream.of(start.lastMove()), solution.stream())
                .map(move -> CoordinateMoves.format(move, variant))
                .collect(Collectors.joining(" "));
        String digits = Long.toString(start.key() >>> 1, Character.MAX_RADIX);
        return new Card(
                Card.Kind.PUZZLE,
                "k" + digits.substring(Math.max(0, digits.length() - ID_LENGTH)),
                "",
                variant == Variant.CHESS960 ? Fen.formatShredder(before) : Fen.format(before),
                moves,
                Difficulty.of(start, solution, analyst).rating(),
                Difficulty.DEVIATION,
                themes(start, solution));
    }

    private static List<String> themes(Board start, List<Integer> solution) {
        Set<Theme> motifs = Tactic.in(start, solution).themes();
        Set<String> themes = new TreeSet<>();
        motifs.stream().filter(theme -> theme != Theme.MATERIAL).forEach(theme -> themes.add(theme.tag()));
        int moves = (solution.size() + 1) / 2;
        themes.add(motifs.contains(Theme.MATE) ? "mateIn" + moves : "crushing");
        themes.add(LENGTHS.get(Math.min(moves, LENGTHS.size()) - 1));
        int officers = Long.bitCount(start.occupied() & ~start.ofType(Piece.PAWN) & ~start.ofType(Piece.KING));
        themes.add(
                officers <= ENDGAME_OFFICERS
                        ? "endgame"
                        : start.fullmoveNumber() <= OPENING_MOVES ? "opening" : "middlegame");
        if (IntStream.range(0, moves).anyMatch(number -> Move.isPromotion(solution.get(2 * number)))) {
            themes.add("promotion");
        }
        return List.copyOf(themes);
    }
}
