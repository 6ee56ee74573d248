package kancil.console.session;

import java.io.IOException;
import kancil.console.data.SettingsFile;
import org.jspecify.annotations.Nullable;

/** Carries a person's name, level, time control and looks from one sitting to the next. */
public final class SettingsMemory {
    private final Session session;
    private final SettingsFile file;
    private SettingsFile.@Nullable Remembered known;

    public SettingsMemory(Session session) {
        this.session = session;
        file = session.userData().settings();
    }

    public void recall() throws IOException {
        file.read(session::say).ifPresent(settings -> {
            session.playLimits().adopt(settings.terms());
            session.setLooks(session.looks().withGraphic(settings.graphic()).withCoordinates(settings.coordinates()));
            if (!settings.name().isEmpty()) {
                session.players().setUserName(settings.name());
            }
        });
        known = present();
    }

    /** Writes the settings if they have been recalled, and have changed since. */
    public void update() throws IOException {
        if (known != null && !known.equals(present())) {
            known = present();
            file.write(known, session::say);
        }
    }

    private SettingsFile.Remembered present() {
        return new SettingsFile.Remembered(
                session.players().userName().orElse(""),
                session.playLimits().chosen(),
                session.looks().graphic(),
                session.looks().coordinates());
    }
}
