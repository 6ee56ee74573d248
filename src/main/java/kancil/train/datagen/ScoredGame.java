package kancil.train.datagen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kancil.board.Board;
import kancil.board.Move;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnMove;
import kancil.search.Score;
import kancil.train.data.LabelledGame;
import kancil.train.data.LabelledGame.Ply;

/** Takes labels from a game in which a match runner has noted each mover's score and depth. */
public final class ScoredGame {
    private static final Pattern PAWNS_AND_DEPTH = Pattern.compile("([-+]?\\d{1,3}\\.\\d{1,2})/\\d");
    private static final List<String> RESULTS_BY_HALF_POINTS = List.of("0-1", "1/2-1/2", "1-0");

    private ScoredGame() {}

    /** Returns nothing for a game without a result or without a score. */
    public static Optional<LabelledGame> labelled(PgnGame game) {
        Board board = game.startingBoard();
        List<Ply> plies = new ArrayList<>();
        for (PgnMove move : game.mainLine().moves()) {
            if (move.move() == Move.NONE || plies.size() == SelfPlayGame.MAX_PLIES) {
                break;
            }
            // The search fades its scores as the fifty-move count grows, which a network cannot see.
            boolean teaches =
                    Quiet.byBestMove(board, move.move()) && board.halfmoveClock() < SelfPlayGame.SHUFFLING_PLIES;
            plies.add(new Ply(move.move(), teaches ? score(move, board) : LabelledGame.UNLABELLED, List.of()));
            board.make(move.move());
        }
        return Optional.of(new LabelledGame(game.start(), plies, RESULTS_BY_HALF_POINTS.indexOf(game.result())))
                .filter(labelled -> labelled.whiteHalfPoints() >= 0 && labelled.positions() > 0);
    }

    private static int score(PgnMove move, Board board) {
        Matcher noted = PAWNS_AND_DEPTH.matcher(
                move.comments().isEmpty() ? "" : move.comments().get(0).toString());
        if (!noted.lookingAt()) {
            return LabelledGame.UNLABELLED;
        }
        return Labels.of(Score.centipawns((int) Math.round(100 * Double.parseDouble(noted.group(1)))), board);
    }
}
