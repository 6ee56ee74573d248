package kancil.console.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.ToIntFunction;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.MoveGenerator;
import kancil.console.session.Session;
import kancil.console.session.Wording;
import kancil.io.Count;
import kancil.io.InputFile;
import kancil.notation.Epd;
import kancil.notation.EpdReader;
import kancil.notation.Fen;
import kancil.search.Score;
import kancil.search.WinModel;
import kancil.study.ScoreText;
import kancil.study.Solver;

/** The commands that exercise the move generator and the evaluation. */
final class SelfTests {
    private static final long TIMED_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** The best one counts: the first mostly times the JIT. */
    private static final int TIMED_ROUNDS = 3;

    private static final int CALLS_BETWEEN_READINGS = 100;

    private final Session session;
    private final int[] moves = new int[MoveGenerator.CAPACITY];

    /** Takes the results of timed work, which the JIT could otherwise leave undone. */
    @SuppressWarnings("UnusedVariable")
    private int checksum;

    SelfTests(Session session) {
        this.session = session;
    }

    List<Command> all() {
        return List.of(
                Command.of("solve/solveepd", "FILE", "Run a test suite, within st and depth", this::solve),
                Command.of("test movelist", "FILE", "List the moves of each EPD position", this::listMoves),
                Command.of("test capture", "FILE", "List the captures of each EPD position", this::listCaptures),
                Command.of("test eval", "FILE", "Evaluate each EPD position, for White", this::listScores),
                Command.of("test movegenspeed", "Time the move generator", this::timeMoves),
                Command.of("test capturespeed", "Time the capture generator", this::timeCaptures),
                Command.of("test evalspeed", "Time the evaluation", this::timeEvaluation));
    }

    private void listMoves(Arguments arguments) throws IOException {
        describeEach(arguments.file(), board -> Wording.moves(board, "move", move -> true));
    }

    private void listCaptures(Arguments arguments) throws IOException {
        describeEach(arguments.file(), board -> Wording.moves(board, "capture", Move::isCapture));
    }

    private void listScores(Arguments arguments) throws IOException {
        ToIntFunction<Board> evaluator = session.engine().evaluator();
        describeEach(arguments.file(), board -> {
            int centipawns = WinModel.SHIPPED.centipawns(evaluator.applyAsInt(board), WinModel.material(board));
            return ScoreText.forWhite(Score.centipawns(centipawns), board.sideToMove());
        });
    }

    private void describeEach(Path file, Function<Board, String> description) throws IOException {
        int positions = 0;
        try (EpdReader records =
                EpdReader.open(InputFile.of(file), session.dialect(), session.variant(), session::say)) {
            for (Epd record = records.next(); record != null; record = records.next()) {
                session.stopIfInterrupted();
                Board board = record.board();
                session.say(List.of(Fen.format(board), "  " + description.apply(board)));
                positions++;
            }
        }
        session.say(Count.of(positions, "position") + " tested.");
    }

    private void timeMoves() {
        time("move lists", board -> MoveGenerator.all(board, moves, 0));
    }

    private void timeCaptures() {
        time("capture lists", board -> MoveGenerator.noisy(board, moves, 0));
    }

    private void timeEvaluation() {
        time("evaluations", session.engine().evaluator());
    }

    /** Times work on the positions one move ahead in turn. */
    private void time(String products, ToIntFunction<Board> work) {
        session.thinker().rest();
        List<Board> boards = new ArrayList<>(List.of(session.board().copy()));
        for (int move : session.board().legalMoves()) {
            Board next = Board.of(session.board().setup());
            next.make(move);
            boards.add(next);
        }
        long best = 0;
        for (int round = 0; round < TIMED_ROUNDS; round++) {
            best = Math.max(best, callsPerSecond(boards, work));
        }
        session.say(best + " " + products + " a second.");
    }

    private long callsPerSecond(List<Board> boards, ToIntFunction<Board> work) {
        LongSupplier clock = session.environment().nanoClock();
        long start = clock.getAsLong();
        long calls = 0;
        long elapsed;
        do {
            session.stopIfInterrupted();
            for (int round = 0; round < CALLS_BETWEEN_READINGS; round++) {
                for (Board board : boards) {
                    checksum += work.applyAsInt(board);
                }
            }
            calls += (long) CALLS_BETWEEN_READINGS * boards.size();
            elapsed = clock.getAsLong() - start;
        } while (elapsed < TIMED_NANOS);
        return calls * TIMED_NANOS / elapsed;
    }

    private void solve(Arguments arguments) throws IOException {
        InputFile suite = InputFile.of(arguments.file());
        Solver solver = new Solver(session.analyst(session.playLimits().forStudy()), session::say, session::say);
        session.say(solver.solve(suite, session.dialect(), session.variant()).summary());
    }
}
