package kancil.study.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kancil.board.Color;
import kancil.notation.Excerpt;
import kancil.notation.pgn.PgnGame;

/**
 * The findings on a game's main line.
 *
 * @param moves one for each of its moves, in order
 */
public record GameReview(List<MoveReview> moves, Performance white, Performance black) {
    public GameReview {
        moves = List.copyOf(moves);
    }

    public static GameReview of(List<MoveReview> moves) {
        return new GameReview(moves, performance(moves, Color.WHITE), performance(moves, Color.BLACK));
    }

    /** Reads the scores, marks and better lines that Kancil or lichess wrote into a game, if it has any. */
    public static Optional<GameReview> readFrom(PgnGame game) {
        return RemarkReader.read(game);
    }

    /** Writes the findings into the game that they are of, in place of an engine's earlier ones. */
    public PgnGame writeInto(PgnGame game) {
        return RemarkWriter.write(this, game);
    }

    public Performance performance(int color) {
        return color == Color.WHITE ? white : black;
    }

    /** Returns a line for each player of the game: "White (name): accuracy ...". */
    public List<String> summaries(PgnGame game) {
        return Stream.of(Color.WHITE, Color.BLACK)
                .map(color -> Color.name(color) + " ("
                        + Excerpt.printable(game.tag(Color.name(color)).orElse("?")) + "): "
                        + performance(color).summary())
                .toList();
    }

    private static Performance performance(List<MoveReview> moves, int color) {
        return Performance.of(
                moves.stream().filter(move -> move.color() == color).toList());
    }
}
