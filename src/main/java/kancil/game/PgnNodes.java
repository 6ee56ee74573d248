package kancil.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import kancil.board.Move;
import kancil.notation.pgn.PgnLine;
import kancil.notation.pgn.PgnMove;
import kancil.notation.pgn.PgnText;

/** Turns PGN's lines, in which a variation hangs on the move that it replaces, into {@link GameNode}s and back. */
final class PgnNodes {
    private PgnNodes() {}

    static GameNode rootOf(PgnLine mainLine) {
        GameNode root = new GameNode(null, Move.NONE);
        root.comments = mainLine.comments();
        graft(root, new PgnLine(List.of(), mainLine.moves()));
        return root;
    }

    static PgnLine mainLineOf(GameNode root, boolean withClocks) {
        List<PgnMove> moves = root.children.isEmpty()
                ? List.of()
                : lineFrom(root.children.get(0), withClocks).moves();
        return new PgnLine(root.comments, moves);
    }

    private static void graft(GameNode start, PgnLine line) {
        GameNode parent = start;
        for (PgnMove move : line.moves()) {
            GameNode node = parent.add(move.move());
            node.nags = move.nags();
            node.comments = move.comments();
            node.openingComments = parent.equals(start) ? line.comments() : List.of();
            for (PgnLine variation : move.variations()) {
                graft(parent, variation);
            }
            parent = node;
        }
    }

    private static PgnLine lineFrom(GameNode first, boolean withClocks) {
        List<PgnMove> moves = new ArrayList<>();
        for (GameNode node : first.line()) {
            List<PgnLine> variations = node.siblings().stream()
                    .skip(node.startsSideLine() ? Long.MAX_VALUE : 1)
                    .map(sibling -> lineFrom(sibling, withClocks))
                    .toList();
            moves.add(new PgnMove(node.move(), node.nags, withClocks ? withClock(node) : node.comments, variations));
        }
        return new PgnLine(first.openingComments, moves);
    }

    private static List<PgnText> withClock(GameNode node) {
        if (node.clockMillis.isEmpty()) {
            return node.comments;
        }
        Duration left = Duration.ofMillis(node.clockMillis.getAsLong());
        PgnText clock = PgnText.of(String.format(
                Locale.ROOT, "[%%clk %d:%02d:%02d]", left.toHours(), left.toMinutesPart(), left.toSecondsPart()));
        return PgnText.joined(
                Stream.concat(Stream.of(clock), node.comments.stream()).toList(), " ");
    }
}
