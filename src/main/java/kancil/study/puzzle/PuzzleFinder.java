package kancil.study.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.Outcome;
import kancil.board.Setup;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnMove;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.Report;
import kancil.search.Score;
import kancil.study.Analyst;
import kancil.study.practice.Card;

/** Finds the positions of a game in which a move has just thrown it away, and just one move wins, step after step. */
public final class PuzzleFinder {
    /** For each position that is checked. */
    public static final Limits USUAL_LIMITS = Limits.NONE.withNodes(40_000);

    private static final Limits GLANCE = Limits.NONE.withNodes(600);
    private static final Limits SECOND_GLANCE = Limits.NONE.withNodes(4000);

    // In reported centipawns, of which 100 is an even chance of winning. The gap allows for a deeper search's opinion.
    private static final int WINNING = 210;
    private static final int NOT_WINNING = 75;
    private static final int GLANCE_ERROR = 40;

    private static final int LONGEST_SOLUTION = 9;
    private static final int MATE = 100_000;

    private final Analyst analyst;

    public PuzzleFinder(Analyst analyst) {
        this.analyst = analyst;
    }

    /** Returns the puzzles of a game, each with its themes and its estimated rating. */
    public List<Card> in(PgnGame game) {
        List<Card> puzzles = new ArrayList<>();
        Board board = game.startingBoard();
        analyst.startAfresh();
        int before = value(analyst.with(GLANCE).study(board));
        for (PgnMove move : game.mainLine().moves()) {
            Setup setup = board.setup();
            board.makeOrPass(move.move());
            int after = value(analyst.with(GLANCE).study(board));
            if (move.move() != Move.NONE && before > -WINNING && after >= WINNING - GLANCE_ERROR) {
                // Without the game's history, as a solver will see it.
                Board alone = Board.of(setup);
                alone.make(move.move());
                puzzleAt(alone).ifPresent(puzzles::add);
            }
            before = after;
        }
        return puzzles;
    }

    private Optional<Card> puzzleAt(Board start) {
        Board board = start.copy();
        List<Integer> solution = new ArrayList<>();
        Optional<Line> line =
                onlyWin(board, analyst.with(SECOND_GLANCE), GLANCE_ERROR).flatMap(likely -> onlyWin(board, analyst, 0));
        boolean mates = line.filter(first -> first.score().isMate()).isPresent();
        while (line.isPresent() && solution.size() < LONGEST_SOLUTION) {
            List<Integer> moves = line.get().moves();
            solution.add(moves.get(0));
            board.make(moves.get(0));
            if (board.legalMoves().length == 0) {
                return Optional.of(PuzzleCards.of(start, solution, analyst));
            }
            solution.add(moves.size() > 1 ? moves.get(1) : analyst.study(board).bestMove());
            board.make(solution.get(solution.size() - 1));
            line = Outcome.of(board).isPresent() ? Optional.empty() : onlyWin(board, analyst, 0);
        }
        // A mate must be played out, and taking back at once is no puzzle.
        boolean onlyRecaptures = solution.size() == 2
                && Move.isCapture(start.lastMove())
                && Move.to(start.lastMove()) == Move.to(solution.get(0));
        return mates || line.isPresent() || solution.isEmpty() || onlyRecaptures
                ? Optional.empty()
                : Optional.of(PuzzleCards.of(start, solution.subList(0, solution.size() - 1), analyst));
    }

    private static Optional<Line> onlyWin(Board board, Analyst looker, int slack) {
        Report best = looker.study(board);
        if (value(best) < WINNING - slack) {
            return Optional.empty();
        }
        boolean isOnly = board.legalMoves().length == 1
                ? board.ply() > 1
                : value(looker.studyWithout(board, List.of(best.bestMove()))) <= NOT_WINNING + slack;
        return isOnly ? Optional.of(best.best()) : Optional.empty();
    }

    private static int value(Report report) {
        Score score = report.best().score();
        return score.isMate() ? (score.value() > 0 ? MATE : -MATE) : score.value();
    }
}
