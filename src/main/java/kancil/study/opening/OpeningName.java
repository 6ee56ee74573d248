package kancil.study.opening;

/** An opening's ECO code and its name, such as "C50" and "Italian Game: Giuoco Piano". */
public record OpeningName(String eco, String name) {
    @Override
    public String toString() {
        return eco + " " + name;
    }
}
