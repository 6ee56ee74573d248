package kancil.console.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kancil.console.session.ConsoleEnvironment;
import kancil.console.session.Referee;
import kancil.console.session.Scorebook;
import kancil.console.session.Session;
import kancil.console.session.Tutor;
import kancil.console.view.PlainView;
import kancil.engine.Engine;
import kancil.io.LineWriter;
import kancil.support.TestCalendar;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandTableTest {
    private final Engine engine = new Engine(notice -> {});

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void theManualNamesEveryCommand() throws IOException {
        String manual = Files.readString(Path.of("docs/terminal.md"))
                + Files.readString(Path.of("docs/review.md"))
                + Files.readString(Path.of("docs/practice.md"));

        assertThat(table().firstWords())
                .allMatch(word -> manual.contains("`" + word + "`") || manual.contains("`" + word + " "));
    }

    @Test
    void completesFromTheTable() throws IOException {
        Completion completion = new Completion(table());
        Files.createDirectory(folder.resolve("games"));

        assertThat(completion.candidates(List.of(), "")).contains("pgnload", "show");
        assertThat(completion.candidates(List.of("show"), "")).contains("board", "pin");
        assertThat(completion.candidates(List.of("hash"), "")).containsExactly("on", "off");
        assertThat(completion.candidates(List.of("set"), "")).contains("MoveOverhead");
        assertThat(completion.candidates(List.of("book", "add"), folder + "/g")).containsExactly(folder + "/games/");
        assertThat(completion.candidates(List.of("st"), "")).isEmpty();
    }

    private CommandTable table() {
        PlainView view = new PlainView(new LineWriter(new PrintWriter(Writer.nullWriter())), false);
        Session session = new Session(
                engine,
                view,
                new ConsoleEnvironment(ConsoleEnvironment.Seat.PIPE, folder, () -> 0, new TestCalendar(), () -> ""),
                Runnable::run);
        Scorebook scorebook = new Scorebook(session);
        return new CommandTable(session, new Referee(session, scorebook), scorebook, new Tutor(session));
    }
}
