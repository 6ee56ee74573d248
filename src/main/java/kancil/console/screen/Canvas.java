package kancil.console.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** A picture of roughly square pixels, two to a character cell, with characters written over it. */
final class Canvas {
    private static final String UPPER_HALF = "\u2580";
    private static final String LOWER_HALF = "\u2584";

    private final int[][] pixels;
    private final char[][] characters;
    private final int[][] inks;

    Canvas(int columns, int rows) {
        pixels = new int[2 * rows][columns];
        characters = new char[rows][columns];
        inks = new int[rows][columns];
        fill(0, 0, columns, 2 * rows, Palette.CLEAR);
    }

    void fill(int left, int top, int width, int height, int color) {
        for (int y = top; y < top + height; y++) {
            Arrays.fill(pixels[y], left, left + width, color);
        }
    }

    /** Writes in the cell that holds a pixel, on that cell's upper colour. */
    void write(int x, int y, char character, int ink) {
        characters[y / 2][x] = character;
        inks[y / 2][x] = ink;
    }

    List<AttributedString> lines() {
        List<AttributedString> lines = new ArrayList<>();
        for (int row = 0; row < characters.length; row++) {
            AttributedStringBuilder line = new AttributedStringBuilder();
            for (int column = 0; column < characters[row].length; column++) {
                appendCell(line, row, column);
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    private void appendCell(AttributedStringBuilder line, int row, int column) {
        int upper = pixels[2 * row][column];
        int lower = pixels[2 * row + 1][column];
        if (characters[row][column] != 0) {
            line.append(String.valueOf(characters[row][column]), Palette.on(upper, inks[row][column]));
        } else if (upper == lower) {
            line.append(" ", Palette.on(upper, Palette.LABEL));
        } else if (lower == Palette.CLEAR) {
            line.append(UPPER_HALF, Palette.on(lower, upper));
        } else {
            line.append(LOWER_HALF, Palette.on(upper, lower));
        }
    }
}
