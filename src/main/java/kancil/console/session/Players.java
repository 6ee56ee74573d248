package kancil.console.session;

import java.time.Clock;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import kancil.board.Color;
import kancil.engine.Engine;
import kancil.notation.pgn.PgnGame;
import org.jspecify.annotations.Nullable;

/** Who plays which side. In manual mode the user moves for both, and Kancil only keeps its place. */
public final class Players {
    private final Clock calendar;
    private int kancilsColor = Color.BLACK;
    private boolean manual;
    /** The sides for which Kancil has moved in this game. */
    private final Set<Integer> kancilsMoves = new HashSet<>();

    private @Nullable String userName;
    private int kancilsRating;
    private int usersRating;

    Players(Clock calendar) {
        this.calendar = calendar;
    }

    public void seatKancil(int color) {
        kancilsColor = color;
        manual = false;
    }

    /** Seats the user at {@code color}, so that Kancil does not move until the user has. */
    public void seatUser(int color) {
        kancilsColor = Color.opposite(color);
    }

    public void setManual() {
        manual = true;
    }

    void newGame() {
        kancilsMoves.clear();
    }

    void noteKancilsMove(int color) {
        kancilsMoves.add(color);
    }

    /** Tells whether Kancil has a seat, but none of the game's moves is its own. */
    public boolean isKancilOnlySeated() {
        return !manual && kancilsMoves.isEmpty();
    }

    public boolean isManual() {
        return manual;
    }

    public boolean kancilPlays(int color) {
        return !manual && color == kancilsColor;
    }

    public int kancilsColor() {
        return kancilsColor;
    }

    public int usersColor() {
        return Color.opposite(kancilsColor);
    }

    Optional<String> userName() {
        return Optional.ofNullable(userName);
    }

    public void setUserName(String name) {
        userName = name;
    }

    /** A rating of 0 is unknown. */
    public void setRatings(int kancils, int users) {
        kancilsRating = kancils;
        usersRating = users;
    }

    public OptionalInt rating(int color) {
        int rating = color == kancilsColor ? kancilsRating : usersRating;
        return rating == 0 ? OptionalInt.empty() : OptionalInt.of(rating);
    }

    /** Returns the name on a side of a game: the record's own, or else that of whoever sits there. */
    String name(PgnGame game, int color) {
        boolean isKancil = kancilPlays(color) || (manual && kancilsMoves.equals(Set.of(color)));
        return game.tag(Color.name(color))
                .orElse(isKancil ? Engine.NAME : userName().orElse("Player"));
    }

    /** Fills in the date, names and ratings of a game that was begun here. A loaded game keeps its own tags. */
    public PgnGame sign(PgnGame game) {
        if (game.tag("White").isPresent() || game.tag("Black").isPresent()) {
            return game;
        }
        String date = LocalDate.now(calendar).format(DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT));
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

    /** Tells whether the user has a name, and a signed game was played by two others. */
    public boolean isOthersGame(PgnGame game) {
        return userName != null
                && usersSides(game).size() == Color.COUNT
                && !name(game, Color.WHITE).equals(name(game, Color.BLACK));
    }

    /** Returns the sides of a signed game that were the user's: both, unless its names tell. */
    public Set<Integer> usersSides(PgnGame game) {
        for (int color = 0; color < Color.COUNT; color++) {
            String own = name(game, color);
            String other = name(game, Color.opposite(color));
            if (!own.equals(other) && (own.equalsIgnoreCase(userName) || other.equals(Engine.NAME))) {
                return Set.of(color);
            }
        }
        return Set.of(Color.WHITE, Color.BLACK);
    }
}
