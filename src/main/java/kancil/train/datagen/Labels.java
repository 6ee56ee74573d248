package kancil.train.datagen;

import kancil.board.Board;
import kancil.search.Score;
import kancil.search.WinModel;

/** Turns the scores that Kancil reports back into the search's own, which a network learns. */
final class Labels {
    private Labels() {}

    static int of(Score score, Board board) {
        if (score.isMate()) {
            return Integer.signum(score.value()) * Teacher.MATE;
        }
        int scaled = WinModel.SHIPPED.searchScore(score.value(), WinModel.material(board));
        return Math.max(-Teacher.MAX_SCORE, Math.min(Teacher.MAX_SCORE, scaled));
    }
}
