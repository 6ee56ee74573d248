package kancil.train.datagen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Draws;
import kancil.board.Outcome;
import kancil.board.Setup;
import kancil.train.data.LabelledGame;
import kancil.train.data.LabelledGame.Branch;
import kancil.train.data.LabelledGame.Ply;
import kancil.train.datagen.Teacher.Line;

/** One game that a teacher plays against itself: which positions get labels, and when it has nothing more to teach. */
final class SelfPlayGame {
    static final int MAX_PLIES = 300;

    /** A game that makes no progress for this long only repeats what it has shown. */
    static final int SHUFFLING_PLIES = 30;

    private static final int WON_SCORE = 1500;

    /** With a bound on the lead, a game is over at this many times the bound. */
    private static final int WON_LEADS = 3;

    private static final int WON_PLIES = 4;
    private static final int LEVEL_SCORE = 15;
    private static final int LEVEL_PLIES = 12;
    private static final int EARLIEST_DRAW_PLY = 60;

    private final Board board;
    private final Setup start;
    private final Sampling sampling;
    private final List<Ply> plies = new ArrayList<>();
    private final Quiet quiet = new Quiet();
    private int wonPlies;
    private int levelPlies;

    SelfPlayGame(Board board, Sampling sampling) {
        this.board = board;
        this.start = board.setup();
        this.sampling = sampling;
    }

    Board board() {
        return board;
    }

    /** Records the teacher's lines and plays on to the next question. Returns the game once it is over. */
    Optional<LabelledGame> advance(List<Line> lines, ToIntFunction<Board> guide) {
        Line best = lines.get(0);
        boolean labelsBranches = sampling.branches() > 0;
        int score = !labelsBranches && Quiet.byBestMove(board, best.move()) && !isMate(best)
                ? best.score()
                : LabelledGame.UNLABELLED;
        Line played = choose(lines);
        int whiteScore = board.sideToMove() == Color.WHITE ? played.score() : -played.score();
        Optional<Outcome> outcome = play(new Ply(played.move(), score, labelsBranches ? branches(lines) : List.of()));
        for (int step = 1; step < sampling.stride() && outcome.isEmpty(); step++) {
            outcome = play(new Ply(guide.applyAsInt(board), LabelledGame.UNLABELLED, List.of()));
        }
        if (outcome.isPresent()) {
            return finish(outcome.get().isDraw() ? 1 : outcome.get() == Outcome.WHITE_MATES ? 2 : 0);
        }
        return adjudicate(whiteScore);
    }

    private Optional<Outcome> play(Ply ply) {
        plies.add(ply);
        board.make(ply.move());
        return Outcome.of(board);
    }

    private Optional<LabelledGame> adjudicate(int whiteScore) {
        int won = Math.min(WON_SCORE, WON_LEADS * sampling.largestLead());
        wonPlies = Math.abs(whiteScore) >= won ? wonPlies + sampling.stride() : 0;
        levelPlies = Math.abs(whiteScore) <= LEVEL_SCORE ? levelPlies + sampling.stride() : 0;
        if (wonPlies >= WON_PLIES) {
            return finish(whiteScore > 0 ? 2 : 0);
        }
        boolean dull = (levelPlies >= LEVEL_PLIES && plies.size() >= EARLIEST_DRAW_PLY)
                || board.halfmoveClock() >= SHUFFLING_PLIES
                || plies.size() >= Math.min(MAX_PLIES, sampling.plies());
        return dull ? finish(1 + (Math.abs(whiteScore) >= won / 2 ? Integer.signum(whiteScore) : 0)) : Optional.empty();
    }

    private Optional<LabelledGame> finish(int whiteHalfPoints) {
        return Optional.of(new LabelledGame(start, plies, whiteHalfPoints));
    }

    /** Returns the best line that keeps the lead within bounds, or else the worst. */
    private Line choose(List<Line> lines) {
        Line chosen = lines.get(0);
        for (Line line : lines) {
            // A teacher that is sent no history cannot know that it repeats.
            if (!Draws.repeatsAfter(board, line.move())) {
                chosen = line;
                if (line.score() <= sampling.largestLead()) {
                    break;
                }
            }
        }
        return chosen;
    }

    private List<Branch> branches(List<Line> lines) {
        List<Branch> branches = new ArrayList<>();
        for (Line line : lines) {
            board.make(line.move());
            // A shallow line may stop before a capture that its score already counts, so look for one too.
            if (!isMate(line) && Quiet.byBestMove(board, line.reply()) && quiet.bySight(board)) {
                branches.add(new Branch(line.move(), -line.score()));
            }
            board.unmake();
        }
        return branches;
    }

    private static boolean isMate(Line line) {
        return Math.abs(line.score()) == Teacher.MATE;
    }
}
