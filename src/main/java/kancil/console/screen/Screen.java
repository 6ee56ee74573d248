package kancil.console.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOError;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kancil.console.view.Scene;
import kancil.console.view.View;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.ShutdownHooks;

/** The view at a colour terminal, and the source of the lines that are typed or clicked there. */
public final class Screen implements View {
    private static final long READER_PATIENCE_MILLIS = 1000;

    private final Terminal terminal;
    private final ShutdownHooks.Task rescue;
    private final Window window = new Window();
    private final BlockingQueue<Input> lines = new LinkedBlockingQueue<>();
    private final Editor editor;

    /** The keyboard thread, and the one that JLine starts from it. */
    private final ThreadGroup readers = new ThreadGroup("kancil-readers");

    private final Thread keyboard = new Thread(readers, this::readKeys, "kancil-keyboard");
    private final CompletableFuture<Void> keyboardDone = new CompletableFuture<>();
    private volatile Runnable onEndOfInput = () -> {};
    private volatile Consumer<String> onGesture = line -> {};

    private Screen(Terminal terminal, ShutdownHooks.Task rescue) throws IOException {
        this.terminal = terminal;
        this.rescue = rescue;
        editor = new Editor(terminal, window, lines::add);
    }

    /** Takes over the process's terminal, if it is one on which a board can be drawn. */
    public static Optional<Screen> open() {
        // Added first, so that on a signal to end it runs before JLine closes the terminal.
        List<Editor> opened = new CopyOnWriteArrayList<>();
        ShutdownHooks.Task rescue = ShutdownHooks.add(() -> {
            // Threads that still use the terminal may fail once it is closed, and a killed game owes no stack trace.
            Thread.setDefaultUncaughtExceptionHandler((thread, closed) -> {});
            opened.forEach(Editor::abandon);
        });
        try {
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .providers("jni,exec")
                    .dumb(false)
                    .graphemeCluster(false)
                    .encoding(UTF_8)
                    .stdinEncoding(UTF_8)
                    .stdoutEncoding(UTF_8)
                    .build();
            if (terminal.getStringCapability(Capability.cursor_address) == null) {
                terminal.close();
                return Optional.empty();
            }
            Screen screen = new Screen(terminal, rescue);
            opened.add(screen.editor);
            return Optional.of(screen);
        } catch (IOException | IllegalStateException noTerminal) {
            return Optional.empty();
        }
    }

    /**
     * Starts to take keys and clicks.
     *
     * @param interrupt is run at Ctrl-C, and before the end of the input
     * @param browse takes the commands that keys and clicks stand for, each in its turn among the lines
     * @param completions gives the candidates after some words, for a word that has been begun
     */
    public void listen(
            Runnable interrupt, Consumer<String> browse, BiFunction<List<String>, String, List<String>> completions) {
        onEndOfInput = interrupt;
        onGesture = browse;
        editor.onCtrlC(interrupt);
        editor.setParser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]));
        editor.setCompleter((reader, line, candidates) -> Stream.concat(
                        completions.apply(line.words().subList(0, line.wordIndex()), line.word()).stream(),
                        line.wordIndex() == 0 ? window.legalMoves() : Stream.empty())
                .map(word -> new Candidate(word, word, null, null, null, null, !word.endsWith("/")))
                .forEach(candidates::add));
        keyboard.setDaemon(true);
        keyboard.start();
    }

    /** Waits for a line. The end of the input reads as "quit". */
    public String nextLine() throws IOException {
        try {
            Input input = lines.take();
            for (; input.isGesture(); input = lines.take()) {
                onGesture.accept(input.line());
            }
            return input.line();
        } catch (InterruptedException interrupted) {
            throw passedOn();
        }
    }

    @Override
    public void print(List<String> block) {
        editor.print(block);
    }

    @Override
    public void show(Scene scene) {
        editor.show(scene);
    }

    @Override
    public void progress(double share) {
        editor.progress(share);
    }

    @Override
    public void onLineEntered(String line) {
        editor.echo(line);
    }

    @Override
    public boolean isGraphic() {
        return editor.isFullScreen();
    }

    @Override
    public void close() throws IOException {
        keyboard.interrupt();
        keyboardDone.join();
        ShutdownHooks.remove(rescue);
        terminal.close();
        awaitReaders();
    }

    /** JLine's thread outlives its terminal for a moment, and would take a byte of the next protocol line. */
    private void awaitReaders() throws InterruptedIOException {
        Thread[] alive = new Thread[readers.activeCount()];
        try {
            for (int index = readers.enumerate(alive) - 1; index >= 0; index--) {
                alive[index].join(READER_PATIENCE_MILLIS);
            }
        } catch (InterruptedException interrupted) {
            throw passedOn();
        }
    }

    private static InterruptedIOException passedOn() {
        Thread.currentThread().interrupt();
        return new InterruptedIOException();
    }

    private void readKeys() {
        try {
            while (true) {
                // A few of JLine's keys end a line without Enter.
                lines.add(Input.typed(editor.readLine()));
            }
        } catch (EndOfFileException | UserInterruptException | IOError end) {
            onEndOfInput.run();
        } finally {
            lines.add(Input.typed("quit"));
            keyboardDone.complete(null);
        }
    }
}
