package kancil.console.session;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kancil.io.FileTrouble;
import kancil.io.LineReader;
import kancil.notation.CoordinateMoves;
import kancil.notation.Variant;
import org.jspecify.annotations.Nullable;

/** The Novag Universal, a sensor board on a serial line. */
public final class NovagBoard {
    private static final Pattern MOVE = Pattern.compile("M([a-h][1-8])-?([a-h][1-8])(?:/([QRBN]))?");

    /** 9600 baud, 8N1. With the echo on, the board would hear its own moves as ours. */
    private static final List<String> SET_UP_LINE =
            List.of("stty", "9600", "raw", "-echo", "cs8", "-parenb", "-cstopb", "clocal");

    /** Two channels, because a read that waits would hold up a write on the same one. */
    private record Link(FileChannel in, FileChannel out) implements Closeable {
        @Override
        public void close() throws IOException {
            in.close();
            out.close();
        }
    }

    private final Executor gameThread;
    private @Nullable Link link;

    NovagBoard(Executor gameThread) {
        this.gameThread = gameThread;
    }

    /** Returns the command or move that a message from the board stands for. Line noise stands for none. */
    static Optional<String> command(String message) {
        Matcher move = MOVE.matcher(message);
        if (move.matches()) {
            return Optional.of(move.group(1) + move.group(2) + Objects.requireNonNullElse(move.group(3), ""));
        }
        return Optional.ofNullable(Map.of("N", "new", "T", "undo", "J", "go").get(message));
    }

    static String message(int move) {
        String text = CoordinateMoves.format(move, Variant.STANDARD);
        String promotion = text.length() > 4 ? "/" + text.substring(4).toUpperCase(Locale.ROOT) : "";
        return "M" + text.substring(0, 2) + "-" + text.substring(2, 4) + promotion;
    }

    /** Both consumers are called on the game's thread. */
    public void connect(Path device, Consumer<String> commands, Consumer<String> notices) throws IOException {
        if (Files.isRegularFile(device) || Files.isDirectory(device)) {
            throw new IOException(device + " is not a serial device");
        }
        FileChannel out = FileChannel.open(device, StandardOpenOption.WRITE);
        Link opened;
        try {
            opened = new Link(FileChannel.open(device, StandardOpenOption.READ), out);
        } catch (IOException trouble) {
            out.close();
            throw trouble;
        }
        disconnect();
        link = opened;
        if (!setUpLine(device)) {
            notices.accept("stty could not set up " + device + "; it must be at 9600 baud, 8N1, without echo.");
        }
        Thread listener = new Thread(() -> listen(opened, commands, notices), "kancil-universal");
        listener.setDaemon(true);
        listener.start();
    }

    void send(int move) throws IOException {
        if (link != null) {
            link.out.write(ByteBuffer.wrap((message(move) + "\r\n").getBytes(US_ASCII)));
        }
    }

    public void disconnect() throws IOException {
        Link old = link;
        link = null;
        if (old != null) {
            old.close();
        }
    }

    private void listen(Link heard, Consumer<String> commands, Consumer<String> notices) {
        String cause = "the line was closed";
        try (heard) {
            LineReader lines =
                    new LineReader(new InputStreamReader(Channels.newInputStream(heard.in), US_ASCII), "board");
            for (String line = lines.next(); line != null; line = lines.next()) {
                command(line.strip()).ifPresent(command -> whileConnected(heard, () -> commands.accept(command)));
            }
        } catch (IOException trouble) {
            cause = FileTrouble.describe(trouble);
        }
        String notice = "The Universal board is gone: " + cause;
        whileConnected(heard, () -> {
            link = null;
            notices.accept(notice);
        });
    }

    private void whileConnected(Link heard, Runnable work) {
        gameThread.execute(() -> {
            if (heard.equals(link)) {
                work.run();
            }
        });
    }

    private static boolean setUpLine(Path device) {
        try {
            Process stty = new ProcessBuilder(SET_UP_LINE)
                    .redirectInput(device.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return stty.onExit().join().exitValue() == 0;
        } catch (IOException noStty) {
            return false;
        }
    }
}
