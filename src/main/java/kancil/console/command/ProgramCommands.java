package kancil.console.command;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import kancil.console.session.Session;
import kancil.engine.Engine;

/** The commands about the program itself, and about how one talks to it. */
final class ProgramCommands {
    private final Session session;
    private final Help help;
    private final Consumer<String> obey;

    ProgramCommands(Session session, Help help, Consumer<String> obey) {
        this.session = session;
        this.help = help;
        this.obey = obey;
    }

    List<Command> all() {
        // The dialogue takes these two words for itself, so only another spelling of them arrives here.
        Session.Request misspelt = () -> session.say("To change protocol, type xboard or uci in small letters.");
        return List.of(
                Command.of(
                        "help", "[COMMAND]", "List the commands, or explain one", topic -> session.say(help.on(topic))),
                Command.of("usage", "Show the flags and subcommands", this::usage),
                Command.of("version", "Show the version", () -> session.say(Engine.NAME + " " + Engine.VERSION)),
                Command.of("xboard", "Speak the XBoard protocol from now on", misspelt),
                Command.of("uci", "Speak UCI from now on", misspelt),
                Command.of("universal", "DEVICE|off", "Play on a Novag Universal board", this::universal));
    }

    private void usage() {
        session.say(session.environment().usage().get().lines().toList());
    }

    private void universal(Arguments arguments) throws IOException {
        String device = arguments.rest();
        if (device.equalsIgnoreCase("off")) {
            session.universal().disconnect();
            session.say("The Universal board is off.");
            return;
        }
        session.universal().connect(Arguments.path(device), obey, session::say);
        session.say("Listening to the Universal board on " + device + ".");
    }
}
