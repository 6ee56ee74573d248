package kancil.train.datagen;

import java.util.List;
import kancil.board.Board;
import kancil.board.Move;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.search.Limits;
import kancil.search.Score;
import kancil.search.WinModel;

/** Kancil as its own teacher, in this process. */
public final class SelfTeacher implements Teacher {
    private final Engine engine;
    private final Limits limits;

    /** Takes the engine over, and closes it when it is closed itself. */
    public SelfTeacher(Engine engine, Effort effort, int lines) {
        this.engine = engine;
        engine.set(Options.MULTI_PV, Integer.toString(lines));
        limits = Limits.NONE
                .withDepth(effort.depth() > 0 ? effort.depth() : Limits.MAX_DEPTH)
                .withNodes(effort.nodes() > 0 ? effort.nodes() : Limits.UNLIMITED);
    }

    @Override
    public void ask(Board board) {
        // There is no pipe to keep full, so the search waits until its answer is wanted.
    }

    @Override
    public List<Line> answer(Board board) {
        return engine.study(board, limits).lines().stream()
                .map(line -> new Line(
                        line.moves().get(0),
                        searchScore(line.score(), board),
                        line.moves().size() > 1 ? line.moves().get(1) : Move.NONE))
                .toList();
    }

    @Override
    public void close() {
        engine.close();
    }

    /** Turns a reported score into a label. */
    static int searchScore(Score score, Board board) {
        if (score.isMate()) {
            return Integer.signum(score.value()) * MATE;
        }
        int scaled = WinModel.SHIPPED.searchScore(score.value(), WinModel.material(board));
        return Math.max(-MAX_SCORE, Math.min(MAX_SCORE, scaled));
    }
}
