package kancil.cli.book;

import picocli.CommandLine.Command;

@Command(
        name = "book",
        description = "Build or look into an opening book in Polyglot format.",
        subcommands = {BookBuildCommand.class, BookShowCommand.class})
public final class BookCommand {}
