package kancil.xboard;

import static kancil.xboard.CommandException.requireNumber;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import kancil.board.Color;
import kancil.board.Square;
import kancil.engine.BookShare;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.game.SearchSlot;
import kancil.io.Words;
import kancil.notation.MoveException;
import kancil.notation.San;
import kancil.notation.Variant;
import org.jspecify.annotations.Nullable;

/** The commands that never wait. Callers hold the front end's lock. */
final class Commands {
    /** Old clients give the turn away, send the clocks and give it back, which may pass through an illegal position. */
    private static final Set<String> COLOR_IDIOM = Set.of("white", "black", "time", "otim");

    private final Engine engine;
    private final Output out;
    private final XBoardGame game = new XBoardGame();
    private final Adjudication adjudication = new Adjudication();
    private final EngineClock clock;
    private final Features features;
    private final Player player;
    private final AnalyzeMode analyzeMode;
    private @Nullable EditMode editor;
    private boolean refusalIsDue;

    Commands(Engine engine, Output out, Executor underLock) {
        this.engine = engine;
        this.out = out;
        clock = new EngineClock(() -> engine.get(Options.THREADS));
        features = new Features(engine, adjudication, out);
        ThinkingLines thinking = new ThinkingLines(game, clock, out);
        player = new Player(game, clock, adjudication, new SearchSlot(engine, underLock), thinking, out);
        analyzeMode = new AnalyzeMode(game, new SearchSlot(engine, underLock), thinking, out);
        player.setPonders(engine.get(Options.PONDER));
    }

    Player player() {
        return player;
    }

    /** Tells whether no search is wanted, so that none can start before the next command. */
    boolean isAtRest() {
        return player.isIdle() && !analyzeMode.isActive();
    }

    void obey(String line) {
        Words words = new Words(line);
        String command = words.next();
        if (refusalIsDue && !COLOR_IDIOM.contains(command)) {
            tellRefusal();
        }
        try {
            boolean known = edit(command)
                    || changeRole(command)
                    || changePosition(command, words)
                    || changeSetting(command, words)
                    || hear(command, words)
                    || answer(command, words);
            if (!known) {
                play(command, line);
            }
        } catch (CommandException refused) {
            out.error(refused.kind(), line);
        }
    }

    /** Leaves no position, so that the one before is never played by mistake. */
    void refusePosition(String reason) {
        game.refuse(reason);
        positionReplaced();
    }

    void force() {
        analyzeMode.end();
        player.standBy(true);
    }

    private boolean edit(String command) {
        if (editor != null && command.equals(".")) {
            game.setUp(editor.result(game.variant()));
            positionReplaced();
            return true;
        }
        return editor != null && editor.obey(command);
    }

    private boolean changeRole(String command) {
        switch (command) {
            case "force", "result" -> force();
            case "exit" -> analyzeMode.end();
            case "go" -> {
                analyzeMode.end();
                player.go();
            }
            case "playother" -> {
                analyzeMode.end();
                player.playOther();
            }
            case "analyze" -> {
                player.standBy(true);
                analyzeMode.begin();
            }
            case "white", "black" -> {
                refusalIsDue |= game.refusal().isEmpty();
                game.giveTurnTo(command.equals("white") ? Color.WHITE : Color.BLACK);
                player.standBy(analyzeMode.isActive());
                positionChanged();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean changePosition(String command, Words words) {
        switch (command) {
            case "new" -> newGame();
            case "variant" -> setVariant(words.next());
            case "setboard" -> {
                game.setFen(words.rest());
                positionReplaced();
            }
            case "edit" -> {
                editor = new EditMode(game.setup());
                game.refuse("it is being edited");
                positionChanged();
            }
            case "usermove" -> play(words.next(), null);
            case "undo" -> takeBack(1);
            case "remove" -> takeBack(2);
            case "exclude", "include" -> chooseRootMoves(command.equals("include"), words.next());
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean changeSetting(String command, Words words) {
        switch (command) {
            case "level" -> clock.setLevel(words, game.ply());
            case "st" -> clock.setSecondsPerMove(requireNumber(words));
            case "sd" -> clock.setDepth((int) requireNumber(words));
            case "nps" -> clock.setNodeRate(requireNumber(words));
            case "memory" -> features.setMemory((int) requireNumber(words));
            case "cores" -> features.setCores((int) requireNumber(words));
            case "egtpath" -> features.setTablebases(words);
            case "option" -> features.set(words.rest());
            default -> {
                return false;
            }
        }
        player.settingsChanged();
        analyzeMode.restart();
        return true;
    }

    private boolean hear(String command, Words words) {
        switch (command) {
            case "time" -> clock.setRemaining(requireNumber(words));
            case "post", "nopost" -> player.setPosts(command.equals("post"));
            case "hard", "easy" -> {
                engine.set(Options.PONDER, String.valueOf(command.equals("hard")));
                player.setPonders(command.equals("hard"));
            }
            case "draw" -> player.hearDrawOffer();
            case "ics" -> player.setOnServer(!words.next().equals("-"));
            case "computer" -> adjudication.opponentIsComputer();
            case "rating" ->
                adjudication.setRatings(
                        Words.number(words.next()).orElse(0),
                        Words.number(words.next()).orElse(0));
            case "", "xboard", "accepted", "rejected", "random", "otim", "name", "put", "hover" -> {}
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean answer(String command, Words words) {
        switch (command) {
            case "protover" -> features.declare();
            case "hint" -> {
                if (analyzeMode.isActive()) {
                    analyzeMode.hint();
                } else {
                    player.hint();
                }
            }
            case "." -> analyzeMode.printStatus();
            case "bk" -> printBook();
            case "lift" -> out.line("highlight " + Highlight.of(game, Square.fromName(words.next())));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void newGame() {
        game.reset();
        clock.newGame();
        adjudication.newOpponent();
        player.standBy(analyzeMode.isActive());
        engine.newGame();
        positionReplaced();
    }

    private void setVariant(String name) {
        switch (name) {
            case "normal" -> game.setVariant(Variant.STANDARD);
            case "fischerandom" -> game.setVariant(Variant.CHESS960);
            default -> {
                game.refuse("the variant is not one of ours");
                positionChanged();
                throw new CommandException("unsupported variant");
            }
        }
    }

    /** Plays a move. If it came without {@code usermove}, it may as well be an unknown command. */
    private void play(String text, @Nullable String bareLine) {
        int move;
        try {
            move = game.parse(text);
        } catch (MoveException refused) {
            if (refused.kind() == MoveException.Kind.MALFORMED && bareLine != null) {
                out.error("unknown command", bareLine);
            } else if (refused.kind() == MoveException.Kind.AMBIGUOUS) {
                out.error("ambiguous move", text);
            } else {
                out.illegalMove(text);
            }
            return;
        }
        if (analyzeMode.isActive()) {
            game.play(move);
            positionChanged();
        } else if (player.isThinking()) {
            out.illegalMove(text);
        } else {
            player.follow(move);
        }
    }

    private void takeBack(int plies) {
        boolean staysOnMove = player.isThinking() && plies % 2 == 0;
        game.takeBack(plies);
        positionChanged();
        if (staysOnMove) {
            player.go();
        }
    }

    private void chooseRootMoves(boolean include, String text) {
        try {
            if (include) {
                game.include(text);
            } else {
                game.exclude(text);
            }
        } catch (MoveException refused) {
            throw new CommandException("not a legal move");
        }
        analyzeMode.restart();
    }

    private void printBook() {
        List<BookShare> moves = engine.bookMoves(game.board());
        for (BookShare entry : moves) {
            out.line(" " + San.format(game.board(), entry.move()) + " " + entry.percent() + "%");
        }
        if (moves.isEmpty()) {
            out.line(" No book move in this position.");
        }
        out.line("");
    }

    private void positionReplaced() {
        editor = null;
        clock.countMovesFrom(0);
        tellRefusal();
        positionChanged();
    }

    private void tellRefusal() {
        refusalIsDue = false;
        game.refusal().ifPresent(reason -> out.tellUserError("Illegal position: " + reason));
    }

    private void positionChanged() {
        player.positionJumped();
        analyzeMode.restart();
    }
}
