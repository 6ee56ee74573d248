package kancil.study.practice;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.notation.San;

/** One try at an exercise. It ends at the first wrong move, and records each card as soon as its grade is known. */
public final class Attempt {
    /** Takes the grades. */
    @FunctionalInterface
    public interface Recorder {
        void record(Card card, Schedule.Grade grade) throws IOException;
    }

    /** Where an attempt stands. */
    public enum State {
        OPEN,
        SOLVED,
        MISSED
    }

    private final Exercise exercise;
    private final Recorder recorder;
    private final Board board;
    private State state = State.OPEN;
    private int hintsForMove;
    private boolean cardIsHinted;

    public Attempt(Exercise exercise, Recorder recorder) {
        this.exercise = exercise;
        this.recorder = recorder;
        board = exercise.start();
    }

    public State state() {
        return state;
    }

    /** Returns the position after the right moves so far, and their replies. */
    public Board board() {
        return board.copy();
    }

    /** Takes a legal move, and returns the opponent's reply to it, or {@link Move#NONE} if the attempt is over. */
    public int play(int move) throws IOException {
        Card card = exercise.card(board);
        if (!exercise.accepts(board, move)) {
            giveUp();
            return Move.NONE;
        }
        board.make(move);
        int reply = board.legalMoves().length == 0 ? Move.NONE : exercise.reply(board);
        if (reply == Move.NONE) {
            state = State.SOLVED;
        } else {
            board.make(reply);
        }
        hintsForMove = 0;
        if (reply == Move.NONE || !exercise.card(board).equals(card)) {
            Schedule.Grade grade = cardIsHinted ? Schedule.Grade.HINTED : Schedule.Grade.SOLVED;
            cardIsHinted = false;
            recorder.record(card, grade);
        }
        return reply;
    }

    /** Names the piece to move, and when asked again the move. */
    public String hint() {
        int move = exercise.answer(board);
        int from = Move.from(move);
        cardIsHinted = true;
        return hintsForMove++ == 0
                ? "move the " + Piece.typeName(Piece.type(board.pieceAt(from))) + " on " + Square.name(from)
                : San.format(board, move);
    }

    /** Counts the card as a hinted one, since the engine has had its say. */
    public void noteHelp() {
        cardIsHinted = true;
    }

    /** Says why a move that may be sound is wrong here. */
    public Optional<String> objection(int move) {
        return exercise.objection(board, move);
    }

    public void giveUp() throws IOException {
        state = State.MISSED;
        recorder.record(exercise.card(board), Schedule.Grade.MISSED);
    }

    /** Returns the right moves and their replies from {@link #board} on. */
    public List<Integer> solution() {
        Board walked = board.copy();
        List<Integer> line = new ArrayList<>();
        for (int move = state == State.SOLVED ? Move.NONE : exercise.answer(walked); move != Move.NONE; ) {
            line.add(move);
            walked.make(move);
            move = line.size() % 2 == 0 ? exercise.answer(walked) : exercise.reply(walked);
        }
        return line;
    }
}
