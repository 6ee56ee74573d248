package kancil.console.screen;

import java.util.OptionalInt;
import org.jline.utils.AttributedStyle;

/**
 * Colours from the fixed part of the 256, which no theme changes. Squares are of middle brightness, so that both white
 * and black pieces stand out. Text keeps the theme's own colours.
 */
final class Palette {
    /** The terminal's own background. */
    static final int CLEAR = -1;

    static final int FRAME = 237;
    static final int LABEL = 250;
    static final int WHITE_PIECE = 231;
    static final int WHITE_PIECE_SHADE = 253;
    static final int BLACK_PIECE = 16;
    static final int BLACK_PIECE_SHADE = 237;
    static final int TARGET_DOT = 23;
    static final int GRAPH_WHITE = 251;
    static final int GRAPH_CURSOR = 64;
    static final int GRAPH_CURSOR_BAR = 150;
    static final int PROGRESS = 107;

    static final AttributedStyle QUIET = AttributedStyle.DEFAULT.foreground(244);
    static final AttributedStyle WHITE_BAR = on(253, 16);
    static final AttributedStyle BLACK_BAR = on(FRAME, 231);
    static final AttributedStyle RUNNING_CLOCK = on(28, 231).bold();
    static final AttributedStyle CURRENT_MOVE = on(107, 16);

    /** What a square can be, with its colour on a light and on a dark one. */
    enum Tint {
        PLAIN(180, 137),
        /** The thin strokes of a white character need more contrast than a drawn piece does. */
        PLAIN_UNDER_FIGURES(137, 94),
        LAST_MOVE(107, 64),
        SELECTED(31, 31),
        TARGET(73, 66),
        CHECK(167, 167),
        WARNING(173, 166),
        CHOICE(67, 31);

        private final int light;
        private final int dark;

        Tint(int light, int dark) {
            this.light = light;
            this.dark = dark;
        }

        int color(boolean onLightSquare) {
            return onLightSquare ? light : dark;
        }
    }

    private Palette() {}

    /** Returns a mark's colour, which reads on dark and on light themes. */
    static OptionalInt ofMark(String mark) {
        return switch (mark) {
            case "??" -> OptionalInt.of(160);
            case "?" -> OptionalInt.of(166);
            case "?!", "!?" -> OptionalInt.of(32);
            case "!", "!!" -> OptionalInt.of(28);
            default -> OptionalInt.empty();
        };
    }

    static AttributedStyle on(int background, int foreground) {
        AttributedStyle style = AttributedStyle.DEFAULT.foreground(foreground);
        return background == CLEAR ? style : style.background(background);
    }
}
