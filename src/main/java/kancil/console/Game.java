package kancil.console;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kancil.board.Board;
import kancil.board.Outcome;
import kancil.console.view.Scene.Scoresheet;
import kancil.notation.San;
import kancil.notation.Variant;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnLine;
import kancil.notation.pgn.PgnMove;
import org.jspecify.annotations.Nullable;

/** A game's record, with a board somewhere along it. Tags and comments of a loaded game stay with their moves. */
final class Game {
    static final String UNFINISHED = "*";
    static final String DRAWN = "1/2-1/2";

    /** How a game ended. */
    record Ending(String result, String reason) {
        static Ending of(Outcome outcome) {
            return new Ending(outcome.result(), outcome.description());
        }

        String text() {
            return result + " {" + reason + "}";
        }
    }

    private final Board board;
    private final List<String> sans = new ArrayList<>();
    private final Set<Ending> waived = new HashSet<>();
    private PgnGame record;
    private @Nullable Ending declared;
    private int changes;

    /** Starts at the end of the record. */
    Game(PgnGame record) {
        this.record = record;
        board = record.startingBoard();
        for (PgnMove move : record.mainLine().moves()) {
            sans.add(San.format(board, move.move()));
            board.makeOrPass(move.move());
        }
    }

    static Game from(Board start, Variant variant) {
        return new Game(PgnGame.of(start, variant));
    }

    /** Returns the board itself, which callers must leave as they find it. */
    Board board() {
        return board;
    }

    PgnGame record() {
        return record;
    }

    /** Returns a number that rises whenever the board changes. */
    int changes() {
        return changes;
    }

    int length() {
        return sans.size();
    }

    Scoresheet sheet() {
        int plies = 2 * (board.fullmoveNumber() - 1) + board.sideToMove();
        return new Scoresheet(List.copyOf(sans), plies - board.ply(), board.ply());
    }

    /** Plays a legal move or a pass, in place of whatever followed in the record. */
    void play(int move) {
        List<PgnMove> moves = new ArrayList<>(cutHere());
        moves.add(PgnMove.of(move));
        rewrite(moves);
        sans.add(San.format(board, move));
        board.makeOrPass(move);
        changes++;
    }

    void takeBack(int plies) {
        goTo(board.ply() - plies);
        rewrite(cutHere());
    }

    /** Moves the board along the record, which stays whole. */
    void goTo(int ply) {
        while (board.ply() > ply) {
            board.unmake();
        }
        while (board.ply() < ply) {
            board.makeOrPass(record.mainLine().moves().get(board.ply()).move());
        }
        changes++;
    }

    /** Takes a record of the same moves, with other notes. */
    void annotate(PgnGame annotated) {
        record = annotated;
    }

    /** Returns why no move can be played on the board as it stands. */
    Optional<Ending> ending() {
        if (board.legalMoves().length == 0) {
            return Outcome.of(board).map(Ending::of);
        }
        return board.ply() == length() ? Optional.ofNullable(declared) : Optional.empty();
    }

    boolean isOver() {
        return ending().isPresent();
    }

    /** Tells whether the user has chosen to play on after such an ending. */
    boolean hasWaived(Ending ending) {
        return waived.contains(ending);
    }

    /** Ends the game in the position on the board. */
    void end(Ending ending) {
        rewrite(cutHere());
        declared = ending;
        record = record.withTag("Result", ending.result());
    }

    void playOn() {
        ending().ifPresent(waived::add);
        rewrite(cutHere());
    }

    private List<PgnMove> cutHere() {
        sans.subList(board.ply(), length()).clear();
        return record.mainLine().moves().subList(0, board.ply());
    }

    private void rewrite(List<PgnMove> moves) {
        declared = null;
        record = record.withMainLine(new PgnLine(record.mainLine().comments(), moves))
                .withTag("Result", UNFINISHED);
    }
}
