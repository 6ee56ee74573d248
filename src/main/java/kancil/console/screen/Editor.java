package kancil.console.screen;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kancil.console.view.Scene;
import kancil.engine.Option;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Reference;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.MouseEvent;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp.Capability;

/**
 * JLine's line editor, made to paint the whole window above its prompt. One call of {@code readLine} lasts the whole
 * game, since Enter hands the line on and starts afresh: so keys and clicks work while Kancil thinks. The editor's lock
 * guards all that is drawn.
 */
final class Editor extends LineReaderImpl {
    private static final double PAGES_PER_WHEEL_STEP = 0.15;

    private final Window window;
    private final Painter painter;
    private final Consumer<Input> entered;
    private boolean fullScreen = true;

    Editor(Terminal terminal, Window window, Consumer<Input> entered) throws IOException {
        super(terminal, "kancil");
        this.window = window;
        this.entered = entered;
        painter = new Painter(terminal);
        window.resize(painter.columns(), painter.rows());

        // Pasted lines are to be obeyed one by one, and "e4!" is a move.
        option(Option.BRACKETED_PASTE, false);
        option(Option.DISABLE_EVENT_EXPANSION, true);
        option(Option.ERASE_LINE_ON_FINISH, true);
        define(ACCEPT_LINE, this::enterLine);
        bind(Capability.key_ppage, () -> scrollBack(1));
        bind(Capability.key_npage, () -> scrollBack(-1));
        browseWith("previous", BACKWARD_CHAR, 'D');
        browseWith("next", FORWARD_CHAR, 'C');
        browseWith("first", BEGINNING_OF_LINE, 'H', "\033[1~");
        browseWith("last", END_OF_LINE, 'F', "\033[4~");
    }

    void onCtrlC(Runnable action) {
        define(INTERRUPT, () -> {
            buf.clear();
            window.reset();
            action.run();
        });
        // readLine has just installed a handler that would end it.
        define(CALLBACK_INIT, () -> terminal.handle(Signal.INT, signal -> action.run()));
    }

    boolean isFullScreen() {
        return fullScreen;
    }

    void print(List<String> lines) {
        redrawAfter(() -> {
            if (fullScreen) {
                window.print(lines);
            } else {
                lines.forEach(this::printAbove);
            }
        });
    }

    /** Shows a line after its prompt. Lines may be typed ahead, so this waits until the line has its turn. */
    void echo(String line) {
        redrawAfter(() -> {
            String echo = prompt.toString().stripLeading() + line;
            if (fullScreen && !line.isBlank()) {
                window.echo(echo);
            } else if (!fullScreen && reading) {
                printAbove(echo);
            }
        });
    }

    void show(Scene scene) {
        redrawAfter(() -> {
            window.show(scene);
            setFullScreen(scene.looks().graphic());
            setPrompt((fullScreen ? " " : "") + scene.prompt());
        });
    }

    void progress(double share) {
        redrawAfter(() -> window.progress(share));
    }

    /** Gives the terminal its own screen and keys back, at once. */
    void abandon() {
        lock.lock();
        try {
            reading = false;
            painter.leave();
            terminal.puts(Capability.keypad_local);
            terminal.flush();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public boolean mouse() {
        MouseEvent event = readMouseEvent();
        if (event.getType() == MouseEvent.Type.Wheel) {
            scrollBack(event.getButton() == MouseEvent.Button.WheelUp ? PAGES_PER_WHEEL_STEP : -PAGES_PER_WHEEL_STEP);
        } else if (event.getButton() == MouseEvent.Button.Button1 && event.getType() != MouseEvent.Type.Released) {
            window.click(event.getX(), event.getY()).ifPresent(this::handOn);
        }
        return true;
    }

    @Override
    public boolean redrawLine() {
        painter.forget();
        return super.redrawLine();
    }

    @Override
    protected void redisplay(boolean flush) {
        lock.lock();
        try {
            if (!fullScreen) {
                super.redisplay(flush);
            } else if (reading) {
                paint();
            }
        } finally {
            lock.unlock();
        }
    }

    @Override
    protected void handleSignal(Signal signal) {
        super.handleSignal(signal);
        redrawAfter(painter::forget);
    }

    @Override
    protected boolean doComplete(CompletionType type, boolean useMenu, boolean prefix, boolean forSuggestion) {
        boolean completed = super.doComplete(type, useMenu, prefix, forSuggestion);
        // A very long list of candidates is printed past the painter.
        painter.forget();
        return completed;
    }

    @Override
    protected void cleanup() {
        setFullScreen(false);
        super.cleanup();
    }

    private void setFullScreen(boolean wanted) {
        if (wanted && !fullScreen) {
            display.update(List.of(), 0);
        } else if (!wanted) {
            painter.leave();
        }
        fullScreen = wanted;
    }

    /** The line being typed, and any list of candidates after it, grow upward from the last row. */
    private void paint() {
        int columns = painter.columns();
        int height = painter.rows();
        window.resize(columns, height);
        List<AttributedString> typed =
                getDisplayedBufferWithPrompts(new ArrayList<>()).columnSplitLength(columns);
        int cursor = prompt.columnLength() + new AttributedString(buf.upToCursor()).columnLength();
        int cursorLine = cursor / columns;
        int first = Math.max(0, cursorLine + 1 - height);
        int count = Math.min(height, Math.max(typed.size(), cursorLine + 1) - first);

        List<AttributedString> rows = new ArrayList<>(window.draw().subList(0, height - count));
        for (int line = first; line < first + count; line++) {
            rows.add(line < typed.size() ? typed.get(line) : AttributedString.EMPTY);
        }
        painter.paint(rows, height - count + cursorLine - first, cursor % columns);
    }

    private void enterLine() {
        String line = buf.toString();
        if (!line.isBlank()) {
            history.add(line);
        }
        history.moveToEnd();
        modifiedHistory.clear();
        buf.clear();
        post = null;
        handOn(Input.typed(window.interpret(line)));
    }

    private void handOn(Input input) {
        window.reset();
        entered.accept(input);
    }

    private void scrollBack(double pages) {
        if (fullScreen) {
            window.scrollBack(pages);
        }
    }

    private void redrawAfter(Runnable change) {
        lock.lock();
        try {
            change.run();
            if (reading) {
                redisplay();
            }
        } finally {
            lock.unlock();
        }
    }

    private void bind(Capability key, Runnable action) {
        define(key.name(), action);
        requireNonNull(keyMaps.get(MAIN)).bind(new Reference(key.name()), KeyMap.key(terminal, key));
    }

    /** On an empty prompt the key steps through the game. Terminals send it in either of two modes, or by a number. */
    private void browseWith(String command, String editing, char letter, String... numbered) {
        define(command, () -> {
            if (buf.length() == 0) {
                handOn(Input.gesture(command));
            } else {
                callWidget(editing);
            }
        });
        KeyMap<Binding> keys = requireNonNull(keyMaps.get(MAIN));
        keys.bind(new Reference(command), "\033[" + letter, "\033O" + letter);
        keys.bind(new Reference(command), numbered);
    }

    private void define(String widget, Runnable action) {
        widgets.put(widget, () -> {
            action.run();
            return true;
        });
    }
}
