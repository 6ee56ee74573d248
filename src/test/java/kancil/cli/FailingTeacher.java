package kancil.cli;

import java.util.Scanner;
import kancil.board.Board;
import kancil.board.Move;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.notation.Variant;

/** A UCI engine that answers long enough to finish a game, and then fails in the way that its argument names. */
final class FailingTeacher {
    private static final int GOOD_ANSWERS = 400;
    private static final int STEADY_ANSWERS = 1100;

    private FailingTeacher() {}

    public static void main(String[] args) {
        Board board = Board.standard();
        int answers = 0;
        for (Scanner in = new Scanner(System.in); in.hasNextLine(); ) {
            String line = in.nextLine();
            if (line.startsWith("position fen ")) {
                board = Fen.parse(line.substring("position fen ".length()));
            } else if (line.equals("ucinewgame") && args[0].equals("drifts")) {
                answers = 0;
            } else if (!line.startsWith("go")) {
                System.out.println(line.equals("uci") ? "option name Hash type spin\nuciok" : "readyok");
            } else if (args[0].equals("is-curt") && board.legalMoves().length == 1) {
                System.out.println("info depth 1 score cp 0 pv \nbestmove " + Move.name(board.legalMoves()[0]));
            } else if (answers++ < (args[0].equals("drifts") ? STEADY_ANSWERS : GOOD_ANSWERS)
                    || args[0].equals("is-curt")) {
                String move = CoordinateMoves.format(board.legalMoves()[0], Variant.STANDARD);
                System.out.println("info depth 1 score cp 20 pv " + move + "\nbestmove " + move);
            } else if (args[0].equals("dies")) {
                return;
            } else if (!args[0].equals("hangs")) {
                System.out.println((args[0].equals("babbles") ? "info score cp 1 pv z9z9\n" : "") + "bestmove a2a3");
            }
        }
    }
}
