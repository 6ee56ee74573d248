package kancil.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.IllegalPositionException;
import kancil.board.Piece;
import kancil.board.Setup;
import kancil.board.Square;
import kancil.eval.Evaluator;
import kancil.eval.classical.Trace;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.NeuralEvaluator;
import kancil.search.WinModel;

/** Both static evaluations, laid out for a person. */
final class Explanation {
    private Explanation() {}

    static List<String> of(Board position, Settings settings) {
        Evaluator neural = new NeuralEvaluator(settings.network(), Kernel.scalar());
        List<String> lines = new ArrayList<>(Trace.of(position).lines());
        lines.add("");
        lines.add("What each piece is worth to the network, for White:");
        for (int rank = 7; rank >= 0; rank--) {
            StringBuilder line = new StringBuilder().append(rank + 1);
            for (int file = 0; file < 8; file++) {
                line.append(String.format(Locale.ROOT, " %7s", cell(position, Square.of(file, rank), neural)));
            }
            lines.add(line.toString());
        }
        lines.add("        a       b       c       d       e       f       g       h");
        lines.add(String.format(Locale.ROOT, "Network: %+d for White", forWhite(position, neural)));
        int used = forWhite(position, settings.evaluators().create());
        lines.add(String.format(
                Locale.ROOT,
                "The search starts from %+d, which it reports as %+d for White",
                used,
                WinModel.SHIPPED.centipawns(used, WinModel.material(position))));
        return lines;
    }

    /** A piece is worth what the score loses without it, where the position is still playable then. */
    private static String cell(Board position, int square, Evaluator neural) {
        int piece = position.pieceAt(square);
        if (piece == Piece.NONE) {
            return ".";
        }
        int[] pieces = new int[Square.COUNT];
        Arrays.setAll(pieces, other -> other == square ? Piece.NONE : position.pieceAt(other));
        try {
            Board without = Board.of(new Setup(pieces, position.sideToMove(), 0, Square.NONE, 0, 1));
            return String.format(
                    Locale.ROOT, "%c%+d", Piece.letter(piece), forWhite(position, neural) - forWhite(without, neural));
        } catch (IllegalPositionException indispensable) {
            return String.valueOf(Piece.letter(piece));
        }
    }

    private static int forWhite(Board position, Evaluator evaluator) {
        return position.sideToMove() == Color.WHITE ? evaluator.evaluate(position) : -evaluator.evaluate(position);
    }
}
