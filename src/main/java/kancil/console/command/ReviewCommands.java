package kancil.console.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Move;
import kancil.console.session.Referee;
import kancil.console.session.Scoresheets;
import kancil.console.session.Session;
import kancil.console.session.Tutor;
import kancil.console.session.Wording;
import kancil.console.view.Scoresheet;
import kancil.game.GameNode;
import kancil.io.Count;
import kancil.notation.San;
import kancil.notation.pgn.PgnGame;
import kancil.study.Chart;
import kancil.study.Coach;
import kancil.study.opening.OpeningNames;
import kancil.study.practice.Card;
import kancil.study.practice.Mistakes;
import kancil.study.practice.ProgressStore;
import kancil.study.review.GameReview;
import kancil.study.review.MoveReview;
import kancil.study.review.Verdict;
import kancil.study.tactics.Reason;

/** The commands that go over a game, and say what went wrong. */
final class ReviewCommands {
    private static final int GRAPH_COLUMNS = 72;
    private static final int GRAPH_ROWS = 6;

    private final Session session;
    private final Referee referee;
    private final Tutor tutor;

    ReviewCommands(Session session, Referee referee, Tutor tutor) {
        this.session = session;
        this.referee = referee;
        this.tutor = tutor;
    }

    List<Command> all() {
        return List.of(
                Command.of("review", "Judge every move, and draw the game's graph", this::review),
                Command.of("mistake", "Go to the next mistake", this::nextMistake),
                Command.of("why", "[MOVE]", "Say what the last move lost, or what MOVE would", this::why),
                Command.of("threat", "Say what the other side would do on its move", this::threat),
                Command.of("retry", "Try again at each of your mistakes", this::retry),
                Command.of("opening", "Name the opening", this::opening),
                Command.of("annotate", "Review within st and depth, and print the PGN", this::annotate));
    }

    private void review() throws IOException {
        PgnGame game = signedGame();
        GameReview review = judge(game, session.coach(), "Reviewing", session.view()::progress);
        if (!session.view().isGraphic()) {
            session.say(graph());
        }
        review.summaries(game).forEach(session::say);

        Set<Integer> sides = session.players().usersSides(game);
        List<Card> mistakes = Mistakes.in(game.startingBoard(), review, sides);
        ProgressStore store = tutor.store();
        if (session.players().isOthersGame(game)) {
            session.say("Neither player has your name, so this game's mistakes do not go into your practice.");
        } else {
            for (Card mistake : mistakes) {
                store.add(mistake);
            }
        }
        OptionalDouble accuracy = review.performance(sides.iterator().next()).accuracy();
        if (sides.size() == 1 && accuracy.isPresent()) {
            store.noteAccuracy(
                    game.tag("Date").orElse("") + " "
                            + Long.toHexString(game.finalBoard().key()),
                    accuracy.getAsDouble());
        }
        if (!mistakes.isEmpty()) {
            session.say("Type mistake and why to go over the errors, or retry to find "
                    + Count.of(mistakes.size(), "better move") + ".");
        }
    }

    private void annotate() {
        PgnGame game = signedGame();
        Coach coach = new Coach(session.analyst(session.playLimits().forStudy()));
        List<String> lines =
                new ArrayList<>(judge(game, coach, "Annotating", share -> {}).summaries(game));
        lines.add("");
        lines.addAll(Wording.pgn(OpeningNames.tagged(session.game().record())));
        session.say(lines);
    }

    private GameReview judge(PgnGame game, Coach coach, String doing, DoubleConsumer progress) {
        session.say(doing + " " + Count.of(game.mainLine().moves().size() + 1, "position") + "; Ctrl-C stops it.");
        try {
            GameReview review = coach.review(game, progress);
            session.game().annotate(review.writeInto(game));
            return review;
        } finally {
            progress.accept(1);
        }
    }

    private PgnGame signedGame() {
        session.requireOwnGame();
        if (session.game().mainLine().size() == 1) {
            throw new IllegalArgumentException("the game has no moves yet");
        }
        PgnGame game = session.game().record();
        return session.players().isKancilOnlySeated() ? game : session.players().sign(game);
    }

    /** Draws White's winning chances move by move, with a question mark under each mistake. */
    private List<String> graph() {
        List<Scoresheet.Point> points =
                Scoresheet.Point.spread(Scoresheets.graph(session.game()), GRAPH_COLUMNS, false);
        List<String> bars = Chart.bars(
                points.stream().map(point -> (point.chances() + 1) / 2).toList(), GRAPH_ROWS, false);
        List<String> lines = new ArrayList<>();
        for (String bar : bars) {
            lines.add(
                    (lines.isEmpty() ? "White |" : lines.size() == GRAPH_ROWS - 1 ? "Black |" : "      |") + bar + "|");
        }
        String marks =
                points.stream().map(point -> point.isSerious() ? "?" : " ").collect(Collectors.joining());
        lines.add(("       " + marks).stripTrailing());
        return lines;
    }

    private void nextMistake() {
        session.requireOwnGame();
        List<MoveReview> moves = storedReview().moves();
        List<GameNode> mistakes = session.game().mainLine().stream()
                .skip(1)
                .filter(node -> moves.get(node.ply() - 1)
                        .verdict()
                        .filter(Verdict::isSerious)
                        .isPresent())
                .toList();
        if (mistakes.isEmpty()) {
            session.say("The game has no mistake or blunder.");
            return;
        }
        int ply = session.board().ply();
        ReplayCommands.visit(
                session,
                mistakes.stream().filter(node -> node.ply() > ply).findFirst().orElse(mistakes.get(0)));
    }

    private void why(Arguments arguments) {
        tutor.noteHelp();
        Board board = session.board().copy();
        int move = arguments.hasNext() ? San.parse(board, arguments.word()) : takeBackToQuestion(board);
        Reason reason = session.coach().why(board, move);
        board.make(move);
        show(board, reason.refutation(), reason.sentence());
    }

    /** In play, the question is about the user's last move, and not Kancil's answer to it. */
    private int takeBackToQuestion(Board board) {
        if (referee.isContest() && board.ply() > 1 && !session.players().kancilPlays(board.sideToMove())) {
            board.unmake();
        }
        int move = board.lastMove();
        if (move == Move.NONE) {
            throw new IllegalArgumentException("there is no move to explain; name one, as in why e4");
        }
        board.unmake();
        return move;
    }

    private void threat() {
        tutor.noteHelp();
        Board board = session.board();
        session.coach()
                .threat(board)
                .ifPresentOrElse(
                        threat -> show(board, threat.moves(), threat.sentence()),
                        () -> session.say(
                                board.inCheck() ? "The threat is the check." : "The other side would have no move."));
    }

    /** Says a sentence, and marks the first move of its line. */
    private void show(Board board, List<Integer> line, String sentence) {
        long squares = line.isEmpty()
                ? 0
                : Bitboards.of(Move.from(line.get(0))) | Bitboards.of(Castling.standardTarget(line.get(0)));
        if (session.view().isGraphic()) {
            session.setLooks(session.looks().warningOf(squares));
        } else if (!session.isQuiet()) {
            session.say(session.looks().warningOf(squares).draw(board));
        }
        session.say(sentence);
    }

    private void retry() throws IOException {
        session.endExercise();
        PgnGame game = signedGame();
        if (GameReview.readFrom(game).isEmpty()) {
            review();
        }
        List<Card> cards = Mistakes.in(
                game.startingBoard(), storedReview(), session.players().usersSides(game));
        String ending = cards.isEmpty()
                ? "You made no mistake to retry in this game."
                : "That was your last mistake in this game.";
        tutor.pose(new Mistakes(cards, session::coach, ending));
    }

    private void opening() {
        session.say(OpeningNames.of(session.board())
                .map(String::valueOf)
                .orElse("No position so far has an opening's name."));
    }

    private GameReview storedReview() {
        return GameReview.readFrom(session.game().record())
                .orElseThrow(() -> new IllegalArgumentException("the game has no verdicts yet; review gives them"));
    }
}
