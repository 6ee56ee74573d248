package kancil.console;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import kancil.board.Color;
import kancil.engine.Engine;
import kancil.notation.pgn.PgnGame;
import org.jspecify.annotations.Nullable;

/** Who plays which side. In manual mode the user moves for both, and Kancil only keeps its place. */
final class Players {
    private final Supplier<LocalDate> today;
    private int kancilsColor = Color.BLACK;
    private boolean manual;
    private @Nullable String userName;
    private int kancilsRating;
    private int usersRating;

    Players(Supplier<LocalDate> today) {
        this.today = today;
    }

    void seatKancil(int color) {
        kancilsColor = color;
        manual = false;
    }

    /** Seats the user at {@code color}, so that Kancil does not move until the user has. */
    void seatUser(int color) {
        kancilsColor = Color.opposite(color);
    }

    void setManual() {
        manual = true;
    }

    boolean isManual() {
        return manual;
    }

    boolean kancilPlays(int color) {
        return !manual && color == kancilsColor;
    }

    int kancilsColor() {
        return kancilsColor;
    }

    int usersColor() {
        return Color.opposite(kancilsColor);
    }

    Optional<String> userName() {
        return Optional.ofNullable(userName);
    }

    void setUserName(String name) {
        userName = name;
    }

    /** A rating of 0 is unknown. */
    void setRatings(int kancils, int users) {
        kancilsRating = kancils;
        usersRating = users;
    }

    OptionalInt rating(int color) {
        int rating = color == kancilsColor ? kancilsRating : usersRating;
        return rating == 0 ? OptionalInt.empty() : OptionalInt.of(rating);
    }

    /** Returns the name on a side of a game: the record's own, or else that of whoever sits there. */
    String name(PgnGame game, int color) {
        return game.tag(Color.name(color))
                .orElse(kancilPlays(color) ? Engine.NAME : userName().orElse("Player"));
    }

    /** Fills in the date, names and ratings of a game that was begun here. A loaded game keeps its own tags. */
    PgnGame sign(PgnGame game) {
        if (game.tag("White").isPresent() || game.tag("Black").isPresent()) {
            return game;
        }
        String date = today.get().format(DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT));
        PgnGame signed = game.tag("Date").isPresent() ? game : game.withTag("Date", date);
        for (int color = 0; color < Color.COUNT; color++) {
            signed = signed.withTag(Color.name(color), name(game, color));
            if (rating(color).isPresent()) {
                signed = signed.withTag(
                        Color.name(color) + "Elo", String.valueOf(rating(color).getAsInt()));
            }
        }
        return signed;
    }
}
