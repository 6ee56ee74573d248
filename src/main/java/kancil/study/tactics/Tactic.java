package kancil.study.tactics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kancil.board.Board;
import kancil.board.Outcome;
import kancil.search.Line;

/**
 * What a line wins for the side to move, and how. If the board has a last move, the line is taken as the answer to it:
 * what that move captured is set against what the line wins.
 */
public final class Tactic {
    /** So much is shown of a line that wins nothing. */
    private static final int QUIET_PLIES = 4;

    private final Sequence line;
    private final int mateMoves;
    private final MaterialGain winnings;
    private final Map<Theme, String> motifs;

    private Tactic(Sequence whole, int mateMoves) {
        this.mateMoves = mateMoves;
        winnings = MaterialGain.of(whole);
        line = mates() ? whole : whole.first(wins() ? winnings.plies() : QUIET_PLIES);
        motifs = wins() ? Motifs.in(line) : Map.of();
    }

    /** Reads an engine's line, whose score may promise a mate that its moves stop short of. */
    public static Tactic in(Board board, Line line) {
        int mateMoves = line.score().isMate() ? Math.max(0, line.score().value()) : 0;
        return new Tactic(Sequence.of(board, line.moves()), mateMoves);
    }

    /** Reads legal moves that are known to be best play, such as a puzzle's solution. */
    public static Tactic in(Board board, List<Integer> moves) {
        Sequence line = Sequence.of(board, moves);
        boolean mates = moves.size() % 2 == 1
                && Outcome.of(line.before(moves.size()))
                        .filter(outcome -> !outcome.isDraw())
                        .isPresent();
        return new Tactic(line, mates ? (moves.size() + 1) / 2 : 0);
    }

    /** Returns no theme unless the line mates or wins material. */
    public Set<Theme> themes() {
        Set<Theme> themes = EnumSet.noneOf(Theme.class);
        themes.addAll(motifs.keySet());
        if (wins()) {
            themes.add(mates() ? Theme.MATE : Theme.MATERIAL);
        }
        return Collections.unmodifiableSet(themes);
    }

    /** Returns as much of the line as it takes to show the themes. */
    public List<Integer> moves() {
        return line.moves();
    }

    boolean mates() {
        return mateMoves > 0;
    }

    boolean wins() {
        return mates() || pawns() > 0;
    }

    /** Returns the material won, in pawns; below zero if the line gives some up. */
    int pawns() {
        return winnings.pawns();
    }

    String movesText() {
        return line.text();
    }

    /** Returns "mate in 2", or the material won. */
    String prize() {
        return mates() ? "mate in " + mateMoves : winnings.text();
    }

    /** Says what the move before the line did: "loses a rook to a fork of king and rook". */
    String asLoss() {
        List<String> clauses = new ArrayList<>();
        String hanging = motifs.get(Theme.HANGING_PIECE);
        if (hanging != null) {
            clauses.add("leaves " + hanging + " hanging");
        }
        if (mates()) {
            clauses.add("allows " + prize() + means(" with "));
        } else if (hanging == null || line.length() > 2) {
            clauses.add("loses " + prize() + means(" to "));
        }
        return String.join(" and ", clauses);
    }

    /** Says what the side to move can do: "to win a rook with a fork of king and rook". */
    String asAim() {
        return (mates() ? "" : "to win ") + prize() + means(" with ");
    }

    private String means(String preposition) {
        String means = motifs.entrySet().stream()
                .filter(motif -> motif.getKey() != Theme.HANGING_PIECE)
                .map(Map.Entry::getValue)
                .collect(Collectors.joining(" and "));
        return means.isEmpty() ? "" : preposition + means;
    }
}
