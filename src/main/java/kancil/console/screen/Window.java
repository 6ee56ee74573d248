package kancil.console.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import kancil.board.Square;
import kancil.console.view.Scene;
import kancil.notation.San;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** Everything above the prompt: the board with its panel and messages, or a page of messages alone. */
final class Window {
    private static final String PAGE_KEYS = " Enter: back to the board    PgUp, PgDn: scroll ";
    private static final String PROMOTION_QUESTION = "Promote to which piece? Click one, or type q, r, b or n.";

    private final Messages messages = new Messages();
    private final Selection selection = new Selection();
    private Layout layout = Layout.of(Painter.USUAL_COLUMNS, Painter.USUAL_ROWS);
    private @Nullable Scene scene;
    private boolean paging;
    private int rowsBelowPage;
    private double progress = 1;

    void resize(int columns, int rows) {
        layout = Layout.of(columns, rows);
    }

    void show(Scene next) {
        boolean sameChoice = scene != null
                && scene.position().board().key() == next.position().board().key()
                && scene.takesMoves() == next.takesMoves()
                && scene.looks().pointedAt() == next.looks().pointedAt();
        if (!sameChoice) {
            selection.select(next.looks().pointedAt());
        }
        scene = next;
    }

    /** Adds lines, and turns to the page if they are too many to be seen beside the board. */
    void print(List<String> block) {
        List<AttributedString> lines = block.stream().map(AttributedString::new).toList();
        lines.forEach(messages::add);
        int pageRows = rowsOf(lines, layout.columns());
        if (block.size() > 1 && rowsOf(lines, layout.messageColumns()) > layout.messageRows()) {
            paging = true;
            rowsBelowPage = Math.max(0, pageRows - pageHeight());
        } else if (rowsBelowPage > 0) {
            rowsBelowPage += pageRows;
        }
    }

    void progress(double share) {
        progress = share;
    }

    void echo(String line) {
        messages.add(new AttributedString(line, Palette.QUIET));
    }

    /** Closes the page, and drops the move in the making. */
    void reset() {
        paging = false;
        rowsBelowPage = 0;
        selection.select(Square.NONE);
    }

    /** Scrolls back through the messages by a share of the page, or forward if that is negative. */
    void scrollBack(double pages) {
        int rows = (int) Math.signum(pages) * Math.max(1, (int) Math.abs(pages * (pageHeight() - 1)));
        if (paging) {
            int wanted = Math.max(0, rowsBelowPage + rows);
            rowsBelowPage = Math.max(
                    0, messages.tail(wanted + pageHeight(), layout.columns()).size() - pageHeight());
        }
        paging |= pages > 0;
    }

    /** Takes a click on a cell, and returns the move that it completes, or the step through the game that it asks for. */
    Optional<Input> click(int x, int y) {
        if (!paging && scene != null && x >= layout.panelLeft()) {
            reset();
            return panel(scene).stream()
                    .skip(y)
                    .findFirst()
                    .flatMap(strip -> strip.commandAt().apply(x - layout.panelLeft()))
                    .map(Input::gesture);
        }
        if (paging || scene == null || !scene.takesMoves()) {
            reset();
            return Optional.empty();
        }
        OptionalInt move = selection.click(scene.position().board(), layout.squareAt(x, y, scene.looks()));
        if (!selection.promotions().isEmpty()) {
            print(List.of(PROMOTION_QUESTION));
        }
        return name(move.stream().boxed()).findFirst().map(Input::typed);
    }

    /** Returns the line, or the promotion that it chooses. */
    String interpret(String line) {
        return name(selection.promoteTo(line.strip()).stream().boxed())
                .findFirst()
                .orElse(line);
    }

    Stream<String> legalMoves() {
        return scene == null
                ? Stream.empty()
                : name(Arrays.stream(scene.position().board().legalMoves()).boxed());
    }

    /** Returns all rows but the last. */
    List<AttributedString> draw() {
        List<AttributedString> rows = paging || scene == null ? page() : table(scene);
        int height = Math.max(0, layout.rows() - 1);
        rows.addAll(Collections.nCopies(Math.max(0, height - rows.size()), AttributedString.EMPTY));
        return rows.subList(0, height);
    }

    private List<AttributedString> page() {
        List<AttributedString> tail = messages.tail(rowsBelowPage + pageHeight(), layout.columns());
        List<AttributedString> rows = new ArrayList<>(tail.subList(0, Math.min(tail.size(), pageHeight())));
        rows.addAll(0, Collections.nCopies(pageHeight() - rows.size(), AttributedString.EMPTY));
        if (paging) {
            rows.add(
                    new AttributedString(PAGE_KEYS + (rowsBelowPage > 0 ? "   (more) " : ""), AttributedStyle.INVERSE));
        }
        return rows;
    }

    private List<AttributedString> table(Scene shown) {
        List<AttributedString> left = new ArrayList<>(BoardPicture.draw(layout, shown, selection));
        List<AttributedString> right =
                new ArrayList<>(panel(shown).stream().map(Strip::text).toList());
        List<AttributedString> said = messages.tail(layout.messageRows(), layout.messageColumns());
        List<AttributedString> holder = layout.hasMessagesBeside() ? right : left;
        int blankRows = layout.rows() - 1 - holder.size() - said.size();
        holder.addAll(Collections.nCopies(Math.max(0, blankRows), AttributedString.EMPTY));
        holder.addAll(said);

        List<AttributedString> rows = new ArrayList<>();
        for (int row = 0; row < Math.max(left.size(), right.size()); row++) {
            AttributedStringBuilder line = new AttributedStringBuilder().append(" ".repeat(Layout.MARGIN));
            line.append(row < left.size() ? left.get(row) : new AttributedString(" ".repeat(layout.boardColumns())));
            if (row < right.size()) {
                line.append(" ".repeat(Layout.GAP)).append(right.get(row));
            }
            rows.add(line.toAttributedString());
        }
        return rows;
    }

    private List<Strip> panel(Scene shown) {
        return Panel.draw(shown, progress, layout.sideColumns(), layout.panelRows());
    }

    private Stream<String> name(Stream<Integer> moves) {
        Scene shown = scene;
        return shown == null
                ? Stream.empty()
                : moves.map(move -> San.format(shown.position().board(), move));
    }

    private int pageHeight() {
        return Math.max(1, layout.rows() - 2);
    }

    private static int rowsOf(List<AttributedString> lines, int columns) {
        return lines.stream()
                .mapToInt(line -> Messages.wrap(line, columns).size())
                .sum();
    }
}
