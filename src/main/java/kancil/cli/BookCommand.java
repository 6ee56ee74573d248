package kancil.cli;

import picocli.CommandLine.Command;

@Command(
        name = "book",
        description = "Build or look into an opening book in Polyglot format.",
        subcommands = {BookBuildCommand.class, BookShowCommand.class})
final class BookCommand {}
