package kancil.cli.option;

import kancil.notation.Dialect;
import kancil.notation.NotationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How a subcommand's input is written. */
public final class DialectOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The input's encoding, such as windows-1252, unless it has a byte order mark.")
    private @Nullable String encoding;

    @Option(
            names = "--language",
            paramLabel = "CODE",
            description = "The language of the input's piece letters, such as de, es, fr, it, nl, pt or ru.")
    private String language = "en";

    /** Refuses an unknown encoding or language as wrong usage. */
    public Dialect dialect() {
        try {
            Dialect dialect = Dialect.STANDARD.withLanguage(language);
            return encoding == null ? dialect : dialect.withEncoding(encoding);
        } catch (NotationException refused) {
            throw new ParameterException(command.commandLine(), refused.getMessage(), refused);
        }
    }
}
