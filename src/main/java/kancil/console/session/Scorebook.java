package kancil.console.session;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kancil.board.Color;
import kancil.console.data.Adjournment;
import kancil.console.data.Opponents;
import kancil.console.data.PlayingTerms;
import kancil.console.data.SavedGames;
import kancil.game.GameResult;
import kancil.game.GameTree;
import kancil.game.SideClock;
import kancil.io.FileTrouble;
import kancil.notation.pgn.PgnGame;
import kancil.study.opening.OpeningNames;
import org.jspecify.annotations.Nullable;

/** Writes the game down: after each change so that it can be resumed, and at its end for a named user's record. */
public final class Scorebook {
    /** All that makes a saved copy out of date, but for the clocks, which never stand still. */
    private record Version(int edits, PlayingTerms terms, int kancilsColor, boolean manual) {}

    private final Session session;
    private final SavedGames savedGames;
    private @Nullable GameTree game;
    private String fileName = "";
    /** Null while the game has no file. */
    private @Nullable Version saved;

    private boolean isScored;
    private boolean hasComplained;

    public Scorebook(Session session) {
        this.session = session;
        savedGames = session.userData().savedGames();
    }

    /** Returns the game as a file of the user's should hold it. */
    public PgnGame record() {
        PgnGame record = signed();
        PlayingTerms terms = session.playLimits().terms();
        boolean hasSetup = terms.elo() != 0 || !terms.control().isPerMove();
        boolean goesOn = record.result().equals(GameResult.UNFINISHED) && !session.isInExercise();
        return hasSetup && goesOn ? adjournment().writeInto(record) : record;
    }

    /** Takes up a game from a file, with its level, clocks and sides if it has them. */
    public void takeUp(PgnGame record, Optional<Adjournment> adjournment) {
        session.begin(new GameTree(OpeningNames.untagged(record.withoutTag(Adjournment.TAG))));
        Set<Integer> usersSides = session.players().usersSides(record);
        session.turnBoardFor(usersSides.contains(Color.WHITE) ? Color.WHITE : Color.BLACK);
        adjournment.ifPresent(setup -> {
            session.playLimits().adoptForGame(setup.terms());
            for (int color = 0; color < Color.COUNT; color++) {
                session.clocks().set(color, setup.clocks().get(color));
            }
            session.players().seatKancil(setup.kancilsColor());
            if (setup.manual()) {
                session.players().setManual();
            }
            session.turnBoardFor(session.players().usersColor());
        });
    }

    /** Takes up a game that was saved as it was played, and goes on saving it in its place. */
    public void resume(Path file, PgnGame record) throws IOException {
        String name = SavedGames.newName(session.isForPerson() || SavedGames.isByPerson(file));
        savedGames.claim(file, name);
        takeUp(record, Adjournment.of(record));
        followGame();
        fileName = name;
        saved = version();
        isScored = !record.result().equals(GameResult.UNFINISHED);
        if (isScored) {
            session.players().setManual();
        }
    }

    /** Tells whether a file holds the game that is on the board. */
    public boolean isInPlay(Path file) {
        return file.endsWith(fileName);
    }

    /** Saves the game if it has changed, or anyway if {@code forItsClocks}. One that was only looked at is not saved. */
    public void autosave(boolean forItsClocks) {
        if (session.isInExercise()) {
            return;
        }
        followGame();
        Version version = version();
        if ((version.edits() == 0 && saved == null) || (version.equals(saved) && !forItsClocks)) {
            return;
        }
        saved = version;
        try {
            if (session.game().mainLine().size() > 1) {
                savedGames.save(fileName, adjournment().writeInto(signed()));
            } else {
                savedGames.discard(fileName);
            }
        } catch (IOException trouble) {
            // A script has not asked for this, and expects no word of it.
            if (session.isForPerson() && !hasComplained) {
                session.say("The game cannot be saved for resume: " + FileTrouble.describe(trouble));
            }
            hasComplained = true;
        }
    }

    void keep(GameResult result) throws IOException {
        Players players = session.players();
        if (players.userName().isEmpty()) {
            return;
        }
        session.say("Saved as "
                + session.userData().keep(signed(), session.thinker().log()));
        followGame();
        // After a take-back the game can end again, but only its first result counts.
        if (!players.isManual() && !result.score().equals(GameResult.UNFINISHED) && !isScored) {
            isScored = true;
            int wins = result.isWinFor(players.usersColor()) ? 1 : 0;
            int draws = result.isDraw() ? 1 : 0;
            session.userData()
                    .opponents()
                    .add(new Opponents.Opponent(players.userName().get(), wins, draws, 1 - wins - draws));
        }
    }

    private void followGame() {
        if (!session.game().equals(game)) {
            game = session.game();
            fileName = SavedGames.newName(session.isForPerson());
            saved = null;
            isScored = false;
        }
    }

    private PgnGame signed() {
        GameTree tree = session.game();
        PgnGame record = OpeningNames.tagged(session.players().sign(tree.recordWithClocks()));
        boolean wasTimedHere = session.clocks().countDown() && tree.hasClockTimes();
        return wasTimedHere
                ? record.withTag("TimeControl", session.clocks().control().tag())
                : record;
    }

    private Version version() {
        Players players = session.players();
        return new Version(
                session.game().edits(), session.playLimits().terms(), players.kancilsColor(), players.isManual());
    }

    private Adjournment adjournment() {
        Version now = version();
        List<SideClock> clocks =
                List.of(session.clocks().of(Color.WHITE), session.clocks().of(Color.BLACK));
        return new Adjournment(now.terms(), clocks, now.kancilsColor(), now.manual());
    }
}
