package kancil.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.notation.San;
import kancil.notation.pgn.PgnText;
import org.jspecify.annotations.Nullable;

/** A move in a {@link GameTree}, with its notes and the moves that may follow it. The root stands for no move. */
public final class GameNode {
    final @Nullable GameNode parent;

    /** The main continuation first, and then the side lines. */
    final List<GameNode> children = new ArrayList<>();

    private final int move;
    private final int ply;
    private @Nullable String san;
    List<Integer> nags = List.of();
    List<PgnText> comments = List.of();

    /** Those before the move, which only the first of a side line can have. */
    List<PgnText> openingComments = List.of();

    /** What the mover's clock showed after the move, if it was played here against one. */
    OptionalLong clockMillis = OptionalLong.empty();

    GameNode(@Nullable GameNode parent, int move) {
        this.parent = parent;
        this.move = move;
        ply = parent == null ? 0 : parent.ply + 1;
    }

    public int move() {
        return move;
    }

    /** Returns the number of moves from the start of the game, this one included. */
    public int ply() {
        return ply;
    }

    public List<Integer> nags() {
        return nags;
    }

    public List<PgnText> comments() {
        return comments;
    }

    public List<PgnText> openingComments() {
        return openingComments;
    }

    public List<GameNode> children() {
        return Collections.unmodifiableList(children);
    }

    /** Returns this move and those that could have been played in its place, the main one first. */
    public List<GameNode> siblings() {
        return parent == null ? List.of(this) : parent.children();
    }

    public boolean startsSideLine() {
        return !siblings().get(0).equals(this);
    }

    /** Returns this move and its main continuation. */
    public List<GameNode> line() {
        List<GameNode> line = new ArrayList<>(List.of(this));
        for (GameNode node = this; !node.children.isEmpty(); node = node.children.get(0)) {
            line.add(node.children.get(0));
        }
        return line;
    }

    /** Returns the move in SAN, given the position before it. */
    public String san(Board before) {
        san = san == null ? San.format(before, move) : san;
        return san;
    }

    /** PGN has no place for a comment before a main move, but after the move before it. */
    void takeMainMovesOpeningComments() {
        if (!children.isEmpty()) {
            GameNode main = children.get(0);
            comments = Stream.concat(comments.stream(), main.openingComments.stream())
                    .toList();
            main.openingComments = List.of();
        }
    }

    GameNode add(int next) {
        GameNode child = new GameNode(this, next);
        children.add(child);
        return child;
    }
}
