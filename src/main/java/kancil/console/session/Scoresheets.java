package kancil.console.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.console.view.Scoresheet;
import kancil.game.GameNode;
import kancil.game.GameTree;
import kancil.study.opening.OpeningNames;
import kancil.study.review.GameReview;
import kancil.study.review.MoveReview;
import kancil.study.review.Remarks;

/** Reads from a game what stands beside its board. */
public final class Scoresheets {
    private static final int SIDE_LINE_PLIES = 4;

    private Scoresheets() {}

    /** Returns the start of each line that {@code enter} can follow from the cursor. */
    public static List<String> sideLines(GameTree game) {
        return game.branches().stream()
                .map(first -> Wording.line(
                        game.boardBefore(first),
                        first.line().stream()
                                .limit(SIDE_LINE_PLIES)
                                .map(GameNode::move)
                                .toList()))
                .toList();
    }

    /** Returns a point for each move of the main line. A move without a score keeps the last one. */
    public static List<Scoresheet.Point> graph(GameTree game) {
        List<Scoresheet.Point> points = new ArrayList<>();
        List<GameNode> nodes = game.mainLine();
        double chances = 0;
        for (MoveReview move :
                GameReview.readFrom(game.record()).map(GameReview::moves).orElse(List.of())) {
            chances = move.after().map(eval -> eval.chances(Color.WHITE)).orElse(chances);
            points.add(new Scoresheet.Point(
                    chances, Remarks.symbol(nodes.get(points.size() + 1).nags())));
        }
        return points;
    }

    static Scoresheet of(GameTree game, List<Scoresheet.Point> graph) {
        Board board = game.head().startingBoard();
        int firstPly = 2 * (board.fullmoveNumber() - 1) + board.sideToMove();
        List<Scoresheet.Entry> moves = new ArrayList<>();
        boolean isInSideLine = false;
        for (GameNode node : game.currentLine().stream().skip(1).toList()) {
            isInSideLine |= node.startsSideLine();
            moves.add(new Scoresheet.Entry(node.san(board), Remarks.symbol(node.nags()), isInSideLine));
            board.makeOrPass(node.move());
        }
        String opening = OpeningNames.of(game.board()).map(String::valueOf).orElse("");
        return new Scoresheet(
                moves, firstPly, game.cursor().ply(), opening, sideLines(game), Wording.comment(game.cursor()), graph);
    }

    /** Returns the types of the pieces that a side has taken in the moves on a board, the best first. */
    static List<Integer> captured(Board played, int color) {
        List<Integer> types = new ArrayList<>();
        for (Board board = played.copy(); board.ply() > 0; ) {
            int move = board.lastMove();
            board.unmake();
            if (board.sideToMove() == color && move != Move.NONE && Move.isCapture(move)) {
                int victim = board.pieceAt(Move.to(move));
                types.add(victim == Piece.NONE ? Piece.PAWN : Piece.type(victim));
            }
        }
        types.sort(Comparator.reverseOrder());
        return types;
    }

    /** Counts a side's material in pawns. */
    public static int points(Board board, int color) {
        return IntStream.range(Piece.PAWN, Piece.KING)
                .map(type -> Piece.points(type) * Long.bitCount(board.pieces(color, type)))
                .sum();
    }
}
