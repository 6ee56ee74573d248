package kancil.console;

import java.io.IOException;
import kancil.console.Opponents.Opponent;
import org.jspecify.annotations.Nullable;

/** Saves a named user's finished games, and counts their results. */
final class Scorebook {
    private final Session session;
    private @Nullable Game lastScored;

    Scorebook(Session session) {
        this.session = session;
    }

    void keep(String name, String result) throws IOException {
        Players players = session.players;
        session.say("Saved as " + session.userData.keep(players.sign(session.game.record()), session.thinker.log()));
        // After a take-back the game can end again, but only its first result counts.
        if (!players.isManual() && !result.equals(Game.UNFINISHED) && lastScored != session.game) {
            lastScored = session.game;
            int wins = result.equals(Referee.winFor(players.usersColor())) ? 1 : 0;
            int draws = result.equals(Game.DRAWN) ? 1 : 0;
            session.userData.opponents().add(new Opponent(name, wins, draws, 1 - wins - draws));
        }
    }
}
