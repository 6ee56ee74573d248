package kancil.uci;

import kancil.board.Board;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.io.FrontEnd;
import kancil.io.LineWriter;
import kancil.io.Words;
import kancil.notation.Excerpt;
import kancil.notation.Fen;
import kancil.search.Limits;
import org.jspecify.annotations.Nullable;

/** Speaks UCI. The engine answers searches in order, so each {@code go} gets exactly one {@code bestmove}. */
public final class UciFrontEnd implements FrontEnd {
    private static final String STALEMATE = "k7/8/1Q6/8/8/8/8/K7 b";

    private final Engine engine;
    private final LineWriter out;
    private final Extras extras;

    /** Null after a refused position, so that the one before it is never searched by mistake. */
    private @Nullable Board position = Board.standard();

    private boolean hasSearched;
    private boolean quitting;

    public UciFrontEnd(Engine engine, LineWriter out) {
        this.engine = engine;
        this.out = out;
        extras = new Extras(engine, out);
        engine.warmUp();
    }

    /** Tells whether a line can only be meant as UCI. A bare {@code go} is also XBoard's. */
    public static boolean isSelectedBy(String line) {
        Words words = new Words(line);
        return switch (words.next()) {
            case "uci", "isready", "ucinewgame", "position", "setoption" -> true;
            case "go" -> words.hasNext();
            default -> false;
        };
    }

    @Override
    public boolean handle(String line) {
        Words words = new Words(line);
        try {
            // UCI has unknown words skipped until a command is found.
            boolean understood = !words.hasNext();
            while (!understood && words.hasNext()) {
                understood = obey(words.next(), words);
            }
            if (!understood) {
                notice("unknown command " + Excerpt.of(line));
            }
        } catch (IllegalArgumentException refused) {
            notice(String.valueOf(refused.getMessage()));
        }
        return !quitting;
    }

    @Override
    public void handleLost(String start, String reason) {
        notice(reason);
        switch (new Words(start).next()) {
            case "position" -> position = null;
            case "go" -> answerWithNoMove(Limits.Mode.NORMAL, "its limits were lost");
            default -> {}
        }
    }

    @Override
    public void notice(String text) {
        out.line("info string " + text);
    }

    @Override
    public void finish() {
        engine.stopEndless();
        // Without a search, this would only wait for the warm-up.
        if (hasSearched) {
            engine.awaitIdle();
        }
    }

    @Override
    public void leave() {
        engine.stop();
        finish();
    }

    private boolean obey(String command, Words words) {
        switch (command) {
            case "uci" -> identify();
            case "isready" -> {
                engine.awaitReady();
                engine.announceEvaluation();
                out.line("readyok");
            }
            case "setoption" -> UciOptions.set(engine, words);
            case "ucinewgame" -> engine.newGame();
            case "position" -> setPosition(words);
            case "go" -> go(words);
            case "stop" -> engine.stop();
            case "ponderhit" -> engine.ponderHit();
            case "quit" -> quitting = true;
            case "debug", "register" -> {}
            case "d" -> extras.display(playablePosition(), engine.variant());
            case "eval" -> extras.explain(playablePosition());
            case "bench" -> extras.bench(words);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void identify() {
        out.line("id name " + Engine.NAME + " " + Engine.VERSION);
        out.line("id author " + Engine.AUTHOR);
        Options.ALL.forEach(option -> out.line(UciOptions.declaration(option)));
        out.line("uciok");
    }

    private void setPosition(Words words) {
        position = null;
        try {
            position = PositionCommand.parse(words, engine.variant());
        } catch (IllegalArgumentException refused) {
            notice("position refused: " + refused.getMessage());
        }
    }

    private void go(Words words) {
        if (words.peek().equals("perft")) {
            words.next();
            extras.perft(playablePosition(), engine.variant(), words);
            return;
        }
        GoCommand command = new GoCommand(words, this::notice);
        if (position == null) {
            answerWithNoMove(command.mode(), "the last position was refused");
        } else if (command.allowsNoMove()) {
            answerWithNoMove(command.mode(), "searchmoves allows no move");
        } else {
            search(position, command.limits(position));
        }
    }

    // Searching a position without moves makes the answer wait for its turn, and for a stop if one is due.
    private void answerWithNoMove(Limits.Mode mode, String reason) {
        notice("nothing to search: " + reason);
        search(Fen.parse(STALEMATE), Limits.NONE.withMode(mode));
    }

    private void search(Board board, Limits limits) {
        hasSearched = true;
        engine.go(board, limits, new SearchPrinter(engine, out, board, limits.mode()));
    }

    private Board playablePosition() {
        if (position == null) {
            throw new IllegalArgumentException("there is no position: the last one was refused");
        }
        return position;
    }
}
