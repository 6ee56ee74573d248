package kancil.cli;

import java.io.IOException;
import kancil.engine.Engine;
import kancil.engine.Environment;
import kancil.io.FrontEnd;
import kancil.io.LineReader;
import kancil.io.LineWriter;
import kancil.uci.UciFrontEnd;
import kancil.xboard.XBoardFrontEnd;
import org.jspecify.annotations.Nullable;

/** Gives each line of input to the front end that the input has asked for. They take turns with one engine. */
final class Dialogue {
    private enum Language {
        UCI,
        XBOARD
    }

    private final LineReader in;
    private final LineWriter out;
    private final Engine engine;
    private @Nullable Language language;
    private volatile @Nullable FrontEnd frontEnd;

    Dialogue(LineReader in, LineWriter out, Environment environment) {
        this.in = in;
        this.out = out;
        engine = new Engine(this::notice, environment);
    }

    /** Runs until the user quits or the input ends. */
    void run() throws IOException {
        out.line(Engine.NAME + " " + Engine.VERSION + ", a chess engine. Type uci or xboard to choose a protocol.");
        try (engine) {
            boolean goesOn = true;
            while (goesOn) {
                goesOn = serveLine();
            }
            if (frontEnd != null) {
                frontEnd.leave();
            }
        }
    }

    private boolean serveLine() throws IOException {
        try {
            String line = in.next();
            if (line != null) {
                return handle(line);
            }
            if (frontEnd != null) {
                frontEnd.finish();
            }
            return false;
        } catch (LineReader.LineTooLongException tooLong) {
            frontEndFor(tooLong.start()).handleLost(tooLong.start(), String.valueOf(tooLong.getMessage()));
            return true;
        }
    }

    private boolean handle(String line) {
        try {
            return frontEndFor(line).handle(line);
        } catch (RuntimeException | VirtualMachineError fault) {
            // A dead engine loses the game; one that dropped a command may not.
            notice("internal fault: " + fault);
            return true;
        }
    }

    private FrontEnd frontEndFor(String line) {
        Language wanted = languageOf(line);
        FrontEnd current = frontEnd;
        if (current == null || wanted != language) {
            if (current != null) {
                current.leave();
            }
            current = open(wanted);
            frontEnd = current;
            language = wanted;
        }
        return current;
    }

    private Language languageOf(String line) {
        if (UciFrontEnd.isSelectedBy(line)) {
            return Language.UCI;
        }
        if (XBoardFrontEnd.isSelectedBy(line)) {
            return Language.XBOARD;
        }
        return language == null ? Language.UCI : language;
    }

    private FrontEnd open(Language wanted) {
        return switch (wanted) {
            case UCI -> new UciFrontEnd(engine, out);
            case XBOARD -> new XBoardFrontEnd(engine, out);
        };
    }

    private void notice(String text) {
        FrontEnd current = frontEnd;
        if (current == null) {
            out.line(text);
        } else {
            current.notice(text);
        }
    }
}
