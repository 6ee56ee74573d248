package kancil.console.screen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import kancil.board.Color;
import kancil.console.view.Scene;
import kancil.console.view.Scene.Player;
import kancil.console.view.Scene.Scoresheet;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Draws what stands beside the board: each player with a clock, and between them the moves, status and score. */
final class Panel {
    private static final int WIDEST = 72;
    private static final int MOVE_COLUMNS = 9;
    private static final int PAIR_COLUMNS = "123.".length() + 2 * MOVE_COLUMNS + 1;

    /** From this height there is room for blank lines between the parts. */
    private static final int AIRY_ROWS = 14;

    private final Scene scene;
    private final int columns;

    private Panel(Scene scene, int columns) {
        this.scene = scene;
        this.columns = columns;
    }

    static List<AttributedString> draw(Scene scene, int columns, int rows) {
        return new Panel(scene, Math.min(WIDEST, columns)).draw(rows);
    }

    private List<AttributedString> draw(int rows) {
        int near = scene.looks().flipped() ? Color.BLACK : Color.WHITE;
        List<AttributedString> air = Collections.nCopies(rows >= AIRY_ROWS ? 1 : 0, AttributedString.EMPTY);

        List<AttributedString> foot = new ArrayList<>(air);
        foot.add(new AttributedString(" " + scene.status(), AttributedStyle.BOLD));
        scene.thought().forEach(text -> foot.add(new AttributedString(" " + text, Palette.QUIET)));
        foot.addAll(air);
        foot.add(bar(near));

        List<AttributedString> lines = new ArrayList<>(List.of(bar(Color.opposite(near))));
        lines.addAll(air);
        lines.addAll(moves(rows - lines.size() - foot.size()));
        lines.addAll(foot);
        return lines.stream().map(line -> line.columnSubSequence(0, columns)).toList();
    }

    private AttributedString bar(int color) {
        Player player = scene.players().get(color);
        AttributedStyle style = color == Color.WHITE ? Palette.WHITE_BAR : Palette.BLACK_BAR;
        String clock = "  " + player.clock() + "  ";
        int room = Math.max(0, columns - clock.length());
        AttributedString name = new AttributedString(" " + player.name(), style).columnSubSequence(0, room);
        return new AttributedStringBuilder()
                .append(name)
                .append(" ".repeat(room - name.columnLength()), style)
                .append(clock, player.isToMove() ? Palette.RUNNING_CLOCK : style)
                .toAttributedString();
    }

    /** Fills columns from the top, scrolled so that the move on the board is in sight. */
    private List<AttributedString> moves(int rows) {
        Scoresheet sheet = scene.sheet();
        int across = Math.max(1, columns / PAIR_COLUMNS);
        int currentPair = (sheet.firstPly() + Math.max(0, sheet.played() - 1)) / 2;
        int firstPair = Math.max(sheet.firstPly() / 2, currentPair + 1 - rows * across);
        List<AttributedString> lines = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            AttributedStringBuilder line = new AttributedStringBuilder();
            for (int column = 0; column < across; column++) {
                appendPair(line, firstPair + column * rows + row);
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    private void appendPair(AttributedStringBuilder line, int pair) {
        Scoresheet sheet = scene.sheet();
        int whitesIndex = 2 * pair - sheet.firstPly();
        if (Math.max(0, whitesIndex) >= sheet.moves().size()) {
            return;
        }
        line.append(String.format(Locale.ROOT, "%3d.", pair + 1), Palette.QUIET);
        for (int index = whitesIndex;
                index <= whitesIndex + 1 && index < sheet.moves().size();
                index++) {
            String move = " " + (index < 0 ? "..." : sheet.moves().get(index)) + " ";
            line.append(move, style(index, sheet.played()))
                    .append(" ".repeat(Math.max(0, MOVE_COLUMNS - move.length())));
        }
        line.append(" ");
    }

    private static AttributedStyle style(int index, int played) {
        if (index < 0 || index >= played) {
            return Palette.QUIET;
        }
        return index == played - 1 ? Palette.CURRENT_MOVE : AttributedStyle.DEFAULT;
    }
}
