package kancil.notation.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A stretch of a PGN file: a game, sound or not, or text between the games. A file is the sum of its entries. */
public final class PgnEntry {
    private final @Nullable PgnGame game;
    private final boolean isGame;
    private final @Nullable String problem;
    private final @Nullable String omission;
    private final @Nullable String bytes;
    private final Charset encoding;

    PgnEntry(
            @Nullable PgnGame game,
            boolean isGame,
            @Nullable String problem,
            @Nullable String omission,
            @Nullable String bytes,
            Charset encoding) {
        this.encoding = encoding;
        this.game = game;
        this.isGame = isGame;
        this.problem = problem;
        this.omission = omission;
        this.bytes = bytes;
    }

    /** Returns the game. If there is also a {@link #problem}, these are its legal moves. */
    public Optional<PgnGame> game() {
        return Optional.ofNullable(game);
    }

    /** Tells whether a person would count this as one of the file's games, even if it is broken. */
    public boolean isGame() {
        return isGame;
    }

    /** Returns "file:line: cause" if the entry could not be read, or only in part. */
    public Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /** Names the first text that is no fault, but that writing the {@link #game} back would lose. */
    public Optional<String> omission() {
        return Optional.ofNullable(omission);
    }

    /** Tells whether the text has bytes that make no letter in the encoding that it was read with. */
    public boolean needsEncoding() {
        try {
            encoding.newDecoder().decode(ISO_8859_1.encode(Objects.requireNonNullElse(bytes, "")));
            return false;
        } catch (CharacterCodingException foreign) {
            return true;
        }
    }

    /** Tells whether all of the text is at hand. It is not past the limits on size, or where a download was cut. */
    public boolean canBeCopied() {
        return bytes != null;
    }

    /** Writes the entry's own bytes, with line feeds for line ends and a blank line after them. */
    public void copyTo(OutputStream out) throws IOException {
        if (bytes == null) {
            throw new IOException(problem().orElse("an entry is too large") + ", so it cannot be copied");
        }
        out.write((bytes + "\n\n").getBytes(ISO_8859_1));
    }
}
