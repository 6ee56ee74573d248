package kancil.train.datagen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import kancil.io.LineReader;

/** Lines to and from another program, which is killed if it owes an answer for too long. */
final class TeacherProcess implements Closeable {
    private static final long CHECK_MILLIS = 100;

    private final String name;
    private final Process process;
    private final Writer input;
    private final LineReader output;
    private final Timer watchdog = new Timer(true);
    private final Duration patience;

    // Counted in checks rather than by the clock, so that a suspended run can be continued.
    private volatile int checksSinceAnswer;

    TeacherProcess(List<String> command, Duration patience) throws IOException {
        name = "the teacher " + command.get(0);
        this.patience = patience;
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        input = process.outputWriter(UTF_8);
        output = new LineReader(process.inputReader(UTF_8), name);
        watchdog.schedule(new Check(), CHECK_MILLIS, CHECK_MILLIS);
    }

    void send(String lines) throws IOException {
        try {
            input.write(lines);
            input.write('\n');
            input.flush();
        } catch (IOException closed) {
            throw gone();
        }
    }

    String receive() throws IOException {
        String line = output.next();
        if (line == null) {
            throw gone();
        }
        return line;
    }

    /** Notes that a whole answer came; chatter does not count. */
    void answered() {
        checksSinceAnswer = 0;
    }

    IOException failure(String what) {
        return new IOException(name + " " + what);
    }

    @Override
    public void close() {
        watchdog.cancel();
        kill();
    }

    // Through the handles, which leave our ends of the pipes open for the reading thread to see them end.
    private void kill() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
    }

    private boolean isOverdue() {
        return checksSinceAnswer * CHECK_MILLIS > patience.toMillis();
    }

    private IOException gone() {
        return failure(isOverdue() ? "gave no answer for " + patience.toSeconds() + " s" : "exited before it answered");
    }

    private final class Check extends TimerTask {
        @Override
        @SuppressWarnings("NonAtomicVolatileUpdate") // A lost reset is made good by the next answer.
        public void run() {
            checksSinceAnswer++;
            if (isOverdue()) {
                kill();
            }
        }
    }
}
