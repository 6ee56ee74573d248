package kancil.notation.pgn;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.board.Outcome;
import kancil.board.Setup;
import kancil.notation.Variant;

/**
 * A game with its tags and its tree of moves. When it is written, {@code start} and {@code variant} decide the tags
 * FEN, SetUp and Variant.
 */
public record PgnGame(Map<String, PgnText> tags, Variant variant, Setup start, PgnLine mainLine) {
    public PgnGame {
        tags = Collections.unmodifiableMap(new LinkedHashMap<>(tags));
    }

    /** Returns the game that has been played on a board, with its result if the rules have ended it. */
    public static PgnGame of(Board board, Variant variant) {
        int[] moves = IntStream.rangeClosed(1, board.ply()).map(board::moveInto).toArray();
        return new PgnGame(Map.of(), variant, board.startingBoard().setup(), PgnLine.of(moves))
                .withTag(Tags.RESULT, Outcome.of(board).map(Outcome::result).orElse(Tags.UNFINISHED));
    }

    /** Returns a tag's value, to show. */
    public Optional<String> tag(String name) {
        return Optional.ofNullable(tags.get(name)).map(PgnText::toString);
    }

    /** Returns {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *}. */
    public String result() {
        return tag(Tags.RESULT).map(Tags::result).orElse(Tags.UNFINISHED);
    }

    /** Returns a new board before the first move. */
    public Board startingBoard() {
        return Board.of(start);
    }

    /** Returns a new board on which the main line has been played. */
    public Board finalBoard() {
        Board board = startingBoard();
        mainLine.moves().forEach(move -> board.makeOrPass(move.move()));
        return board;
    }

    /** Returns this game with a tag added or replaced. */
    public PgnGame withTag(String name, String typed) {
        Map<String, PgnText> changed = new LinkedHashMap<>(tags);
        changed.put(Tags.checkedName(name), PgnText.of(typed));
        return new PgnGame(changed, variant, start, mainLine);
    }

    public PgnGame withoutTag(String name) {
        Map<String, PgnText> changed = new LinkedHashMap<>(tags);
        changed.remove(name);
        return new PgnGame(changed, variant, start, mainLine);
    }

    public PgnGame withMainLine(PgnLine line) {
        return new PgnGame(tags, variant, start, line);
    }
}
