package kancil.cli;

import java.io.IOException;
import java.io.PrintWriter;
import kancil.cli.Startup.Language;
import kancil.console.Console;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.io.FileTrouble;
import kancil.io.FrontEnd;
import kancil.io.LineReader;
import kancil.io.LineWriter;
import kancil.uci.UciFrontEnd;
import kancil.xboard.XBoardFrontEnd;
import org.jspecify.annotations.Nullable;

/** Gives each line of input to the front end that the input has asked for. They take turns with one engine. */
final class Dialogue {
    private final Host host;
    private final Startup startup;
    private final LineWriter out;
    private final DebugLog log = new DebugLog();
    private final Engine engine;
    private @Nullable Language language;
    private volatile @Nullable FrontEnd frontEnd;

    private Dialogue(Host host, Startup startup, PrintWriter writer) {
        this.host = host;
        this.startup = startup;
        out = new LineWriter(writer, log::said);
        engine = new Engine(this::notice, host.environment());
        startup.options().forEach(engine::set);
    }

    /** Runs until the user quits or the input ends, and returns the exit code. */
    static int hold(Host host, Startup startup, PrintWriter out, PrintWriter err) {
        try {
            new Dialogue(host, startup, out).run();
            return 0;
        } catch (IOException trouble) {
            err.println("kancil: the input cannot be read: " + trouble.getMessage());
            return KancilCommand.FAILED;
        }
    }

    private void run() throws IOException {
        try (log;
                engine) {
            begin();
            boolean goesOn = true;
            while (goesOn) {
                goesOn = serveLine();
            }
            if (frontEnd != null) {
                frontEnd.leave();
            }
        }
    }

    private void begin() {
        if (startup.language().isPresent()) {
            frontEndFor(startup.language().get()).handle("");
        } else if (!startup.quiet()) {
            out.line(Engine.NAME + " " + Engine.VERSION
                    + ", a chess engine. Press Enter to play, or type uci or xboard.");
        }
    }

    private boolean serveLine() throws IOException {
        try {
            String line = frontEnd == null ? host.in().next() : frontEnd.nextLine(host.in());
            if (line != null) {
                log.heard(line);
                boolean goesOn = handle(line);
                followLogOption();
                return goesOn;
            }
            if (frontEnd != null) {
                frontEnd.finish();
            }
            return false;
        } catch (LineReader.LineTooLongException tooLong) {
            frontEndFor(languageOf(tooLong.start())).handleLost(tooLong.start(), String.valueOf(tooLong.getMessage()));
            return true;
        }
    }

    private boolean handle(String line) {
        try {
            // A client that only says goodbye needs no board drawn for it.
            boolean leavesAtOnce = language == null && line.strip().equals("quit");
            return !leavesAtOnce && frontEndFor(languageOf(line)).handle(line);
        } catch (RuntimeException | VirtualMachineError fault) {
            // A dead engine loses the game; one that dropped a command may not.
            notice("internal fault: " + fault);
            return true;
        }
    }

    private void followLogOption() {
        try {
            log.follow(engine.get(Options.DEBUG_LOG_FILE));
        } catch (IOException trouble) {
            notice(FileTrouble.describe(trouble) + "; nothing is logged");
        } catch (IllegalArgumentException unusable) {
            notice(unusable.getMessage() + "; nothing is logged");
        }
    }

    private FrontEnd frontEndFor(Language wanted) {
        FrontEnd current = frontEnd;
        if (current == null || wanted != language) {
            if (current != null) {
                current.leave();
            }
            current = open(wanted);
            frontEnd = current;
            language = wanted;
            current.start(startup.presetsFor(wanted), startup.quiet());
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
        return language == null ? Language.CONSOLE : language;
    }

    private FrontEnd open(Language wanted) {
        return switch (wanted) {
            case UCI -> new UciFrontEnd(engine, out);
            case XBOARD -> new XBoardFrontEnd(engine, out);
            case CONSOLE -> new Console(engine, out, host.console().get());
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
