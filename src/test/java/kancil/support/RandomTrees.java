package kancil.support;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import kancil.board.Board;
import kancil.game.GameNode;
import kancil.game.GameTree;
import kancil.notation.CoordinateMoves;
import kancil.notation.Variant;
import kancil.notation.pgn.PgnText;

/** Game trees that have been edited at random, in every way that a user can. */
public final class RandomTrees {
    private RandomTrees() {}

    public static GameTree edited(long seed) {
        Random random = new Random(seed);
        GameTree game = GameTree.from(Board.standard(), Variant.STANDARD);
        for (int edit = 0; edit < 150; edit++) {
            List<GameNode> line = game.currentLine();
            int[] moves = game.board().legalMoves();
            int kind = random.nextInt(40);
            if (kind < 6) {
                game.goTo(line.get(random.nextInt(line.size())));
            } else if (kind < 8) {
                game.branches().stream().findFirst().ifPresent(game::goTo);
            } else if (kind < 11) {
                game.promote();
            } else if (kind < 14) {
                game.setComments(List.of(PgnText.of("note " + edit)));
            } else if (kind == 14 && game.board().ply() > 3) {
                game.delete();
            } else if (kind == 15 && game.board().ply() > 6) {
                game.takeBack(1 + random.nextInt(2));
            } else if (moves.length > 0) {
                game.play(moves[random.nextInt(moves.length)]);
            }
        }
        return game;
    }

    /** Writes the whole tree in a form that has nothing to do with PGN. */
    public static String outline(GameTree game) {
        return outline(game.mainLine().get(0));
    }

    private static String outline(GameNode node) {
        String comment = node.comments().stream().map(String::valueOf).collect(Collectors.joining(" "));
        return node.children().stream()
                .map(child -> CoordinateMoves.format(child.move(), Variant.STANDARD) + outline(child))
                .collect(Collectors.joining(",", "<" + comment.replace('\n', ' ') + ">[", "]"));
    }
}
