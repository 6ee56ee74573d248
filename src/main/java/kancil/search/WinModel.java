package kancil.search;

import kancil.board.Board;
import kancil.board.Piece;

/**
 * What the search's scores mean for the result: the chance of a win is a logistic curve in the score, whose middle and
 * spread change with the material on the board. Reported centipawns are scaled so that the middle is 100.
 */
public record WinModel(double bareMiddle, double fullMiddle, double bareSpread, double fullSpread) {
    /** From {@code kancil fit-wdl}; a new network needs a new fit. */
    public static final WinModel SHIPPED = new WinModel(169, 122, 39, 132);

    private static final int EVEN_CHANCE_CENTIPAWNS = 100;
    private static final double FULL_BOARD_PAWNS = 78;

    /** Returns the material on the board, from 0 for bare kings to 1 for a full set. */
    public static double material(Board board) {
        int pawns = 0;
        for (int type = Piece.PAWN; type < Piece.KING; type++) {
            pawns += Piece.points(type) * Long.bitCount(board.ofType(type));
        }
        return Math.min(1, pawns / FULL_BOARD_PAWNS);
    }

    public double winChance(double searchScore, double material) {
        double spread = bareSpread + (fullSpread - bareSpread) * material;
        return 1 / (1 + Math.exp((middle(material) - searchScore) / spread));
    }

    /** Turns reported centipawns back into the scale of the search and of training data. */
    public int searchScore(int centipawns, double material) {
        return (int) Math.round(centipawns * middle(material) / EVEN_CHANCE_CENTIPAWNS);
    }

    /** Turns a score of the search, or an evaluation, into centipawns to report. */
    public int centipawns(int searchScore, double material) {
        return (int) Math.round(searchScore * EVEN_CHANCE_CENTIPAWNS / middle(material));
    }

    /** Returns the chances that go with a score reported for this position. */
    public Outlook outlook(Score score, Board board) {
        if (score.isMate()) {
            return score.value() > 0 ? new Outlook(Outlook.CERTAIN, 0, 0) : new Outlook(0, 0, Outlook.CERTAIN);
        }
        if (board.legalMoves().length == 0) {
            return new Outlook(0, Outlook.CERTAIN, 0);
        }
        double material = material(board);
        int searchScore = searchScore(score.value(), material);
        int win = (int) Math.round(Outlook.CERTAIN * winChance(searchScore, material));
        int loss = (int) Math.round(Outlook.CERTAIN * winChance(-searchScore, material));
        return new Outlook(win, Outlook.CERTAIN - win - loss, loss);
    }

    private double middle(double material) {
        return bareMiddle + (fullMiddle - bareMiddle) * material;
    }
}
