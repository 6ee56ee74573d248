package kancil.study.tactics;

/** What a line of play shows. */
public enum Theme {
    MATE("mate"),
    HANGING_PIECE("hangingPiece"),
    FORK("fork"),
    PIN("pin"),
    SKEWER("skewer"),
    DISCOVERED_ATTACK("discoveredAttack"),
    /** Material is won, by one of the motifs above or otherwise. */
    MATERIAL("material"),
    /** Only in a {@link Reason}: a better move would have mated. */
    MISSED_MATE("missedMate"),
    /** Only in a {@link Reason}: a better move would have won material. */
    MISSED_MATERIAL("missedMaterial");

    private final String tag;

    Theme(String tag) {
        this.tag = tag;
    }

    /** Returns the name for files, which is that of lichess's puzzles where they have the theme. */
    public String tag() {
        return tag;
    }
}
