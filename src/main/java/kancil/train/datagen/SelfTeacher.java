package kancil.train.datagen;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.stream.Collectors;
import kancil.board.Board;
import kancil.board.Move;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.search.Limits;

/** Kancil as its own teacher, in this process. */
public final class SelfTeacher implements Teacher {
    private final Engine engine;
    private final Limits limits;
    private final Queue<Limits> questions = new ArrayDeque<>();

    /** Takes the engine over, and closes it when it is closed itself. */
    public SelfTeacher(Engine engine, TeacherLimits effort, int lines) {
        this.engine = engine;
        engine.set(Options.MULTI_PV, Integer.toString(lines));
        limits = Limits.NONE
                .withDepth(effort.depth() > 0 ? effort.depth() : Limits.MAX_DEPTH)
                .withNodes(effort.nodes() > 0 ? effort.nodes() : Limits.UNLIMITED);
    }

    @Override
    public void ask(Board board, int[] shortlist) {
        // There is no pipe to keep full, so the search waits until its answer is wanted.
        questions.add(limits.withSearchMoves(Arrays.stream(shortlist).boxed().collect(Collectors.toSet())));
    }

    @Override
    public List<Line> answer(Board board) {
        // Without the history and the fifty-move count, which fade the scores and which a network cannot see.
        Board bare = Fen.parse(Fen.formatWithoutCounters(board, Variant.CHESS960), Variant.CHESS960);
        return engine.study(bare, questions.remove()).lines().stream()
                .map(line -> new Line(
                        line.moves().get(0),
                        Labels.of(line.score(), board),
                        line.moves().size() > 1 ? line.moves().get(1) : Move.NONE))
                .toList();
    }

    @Override
    public void close() {
        engine.close();
    }
}
