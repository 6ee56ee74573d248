package kancil.study.tactics;

import java.util.List;
import java.util.Set;
import kancil.board.Board;
import kancil.board.Color;
import kancil.search.Line;

/**
 * What the side that waits would do if it were its move.
 *
 * @param sentence such as "White threatens mate in 1: Qxf7#."
 * @param themes none if the line neither mates nor wins material
 * @param moves the line, from the position after a pass
 */
public record Threat(String sentence, Set<Theme> themes, List<Integer> moves) {
    /** Reads the best line of a board on which the other side has just passed. */
    public static Threat of(Board passed, Line line) {
        Tactic tactic = Tactic.in(passed, line);
        String aim = tactic.wins()
                ? " threatens " + tactic.asAim() + ": "
                : " threatens neither mate nor material, and would play ";
        return new Threat(
                Color.name(passed.sideToMove()) + aim + tactic.movesText() + ".", tactic.themes(), tactic.moves());
    }
}
