package kancil.console.session;

import java.util.function.LongSupplier;
import kancil.console.data.PlayingTerms;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.game.Clocks;
import kancil.game.TimeControl;
import kancil.search.Limits;
import org.jspecify.annotations.Nullable;

/** The limits on Kancil's play: its level, its clock and its depth. */
public final class PlayLimits {
    private static final TimeControl USUAL_CONTROL = TimeControl.perMove(5);

    private final Engine engine;
    private final Clocks clocks;
    private int depth = Limits.MAX_DEPTH;
    /** The last time for each move. It still serves outside the game when that is played against clocks. */
    private long moveMillis = USUAL_CONTROL.periodMillis();

    /** The user's own terms, while those of a loaded game stand in for them. */
    private @Nullable PlayingTerms displaced;

    PlayLimits(Engine engine, LongSupplier nanoClock) {
        this.engine = engine;
        clocks = new Clocks(USUAL_CONTROL, nanoClock);
    }

    public PlayingTerms terms() {
        return new PlayingTerms(
                engine.get(Options.LIMIT_STRENGTH) ? engine.get(Options.ELO) : 0, clocks.control(), depth);
    }

    /** 0 is full strength. */
    public void setElo(int elo) {
        displaced = null;
        if (elo != 0) {
            engine.setValue(Options.ELO, elo);
        }
        engine.setValue(Options.LIMIT_STRENGTH, elo != 0);
    }

    public void setControl(TimeControl control) {
        displaced = null;
        clocks.setControl(control);
        moveMillis = control.isPerMove() ? control.periodMillis() : moveMillis;
    }

    public void setDepth(int plies) {
        displaced = null;
        depth = plies;
    }

    /** Returns the limits for a position outside the game. */
    public Limits forStudy() {
        return depthOnly().withMoveMillis(moveMillis);
    }

    void adopt(PlayingTerms terms) {
        setElo(terms.elo());
        setControl(terms.control());
        setDepth(terms.depth());
    }

    /** Takes terms that last until the next game, unless the user changes them and so makes them their own. */
    void adoptForGame(PlayingTerms terms) {
        PlayingTerms own = chosen();
        adopt(terms);
        displaced = own;
    }

    PlayingTerms chosen() {
        return displaced == null ? terms() : displaced;
    }

    void newGame() {
        if (displaced != null) {
            adopt(displaced);
        }
        clocks.reset();
    }

    Clocks clocks() {
        return clocks;
    }

    Limits forMove(int color) {
        return clocks.countDown() ? depthOnly().withClock(clocks.of(color).forSearch(1)) : forStudy();
    }

    Limits depthOnly() {
        return Limits.NONE.withDepth(depth);
    }
}
