package kancil.console.screen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kancil.board.Color;
import kancil.console.view.Scene;
import kancil.console.view.Scoresheet;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Draws what stands beside the board: each player with a clock, and between them the moves and what is known of them. */
final class Panel {
    private static final int WIDEST = 72;
    /** From this height there is room for blank lines between the parts. */
    private static final int AIRY_ROWS = 20;

    private static final int LEAST_MOVE_ROWS = 3;
    private static final int MOST_SIDE_LINES = 3;
    /** A comment and the graph each get at most this share of the height. */
    private static final int PARTS = 5;

    private final Scene scene;
    private final Scoresheet sheet;
    private final int columns;
    private final int rows;

    private Panel(Scene scene, int columns, int rows) {
        this.scene = scene;
        this.columns = columns;
        this.rows = rows;
        sheet = scene.sheet();
    }

    /** {@code progress} is that of a long command, or 1. */
    static List<Strip> draw(Scene scene, double progress, int columns, int rows) {
        return columns < 2 ? List.of() : new Panel(scene, Math.min(WIDEST, columns), rows).draw(progress);
    }

    private List<Strip> draw(double progress) {
        int near = scene.looks().flipped() ? Color.BLACK : Color.WHITE;
        List<Strip> air = Collections.nCopies(rows >= AIRY_ROWS ? 1 : 0, Strip.BLANK);
        List<Strip> head = new ArrayList<>(List.of(bar(Color.opposite(near))));
        head.addAll(rows > 2 * PARTS ? wrapped(sheet.opening(), Palette.QUIET, 2) : List.of());
        head.addAll(air);
        List<Strip> foot = new ArrayList<>(air);
        foot.add(
                progress < 1
                        ? Graphs.bar(progress, columns, Palette.PROGRESS)
                        : Strip.inert(" " + scene.status(), AttributedStyle.BOLD));
        foot.add(bar(near));

        // The parts take what room there is in this order, and the graph stays where it is, at the foot.
        int room = rows - head.size() - foot.size() - LEAST_MOVE_ROWS;
        for (List<Strip> part : List.of(graph(), thought(), comment(), sideLines())) {
            List<Strip> fitting = part.subList(0, Math.max(0, Math.min(room, part.size())));
            foot.addAll(air.size(), fitting);
            room -= fitting.size();
        }
        return Stream.of(head, MoveList.draw(sheet, columns, Math.max(0, room + LEAST_MOVE_ROWS)), foot)
                .flatMap(List::stream)
                .map(strip -> new Strip(
                        strip.text().columnSubSequence(0, columns),
                        x -> x < columns ? strip.commandAt().apply(x) : Optional.empty()))
                .toList();
    }

    private List<Strip> graph() {
        boolean yieldsToAnalysis = rows < AIRY_ROWS
                && scene.thought()
                        .filter(thought -> thought.chances().isPresent())
                        .isPresent();
        return sheet.graph().isEmpty() || yieldsToAnalysis
                ? List.of()
                : Graphs.game(sheet, columns, Math.max(1, rows / PARTS));
    }

    private List<Strip> thought() {
        List<Strip> strips = new ArrayList<>();
        scene.thought().ifPresent(thought -> {
            thought.chances()
                    .ifPresent(chances -> strips.add(Graphs.bar((chances + 1) / 2, columns, Palette.GRAPH_WHITE)));
            thought.lines().forEach(line -> strips.add(Strip.inert(" " + line, AttributedStyle.DEFAULT)));
        });
        return strips;
    }

    private List<Strip> comment() {
        return wrapped(sheet.comment(), AttributedStyle.DEFAULT, rows / PARTS + 1);
    }

    private List<Strip> sideLines() {
        return IntStream.rangeClosed(
                        1, Math.min(MOST_SIDE_LINES, sheet.sideLines().size()))
                .mapToObj(number -> new Strip(
                        new AttributedString(
                                " " + number + ") " + sheet.sideLines().get(number - 1), Palette.QUIET.italic()),
                        x -> Optional.of("enter " + number)))
                .toList();
    }

    private List<Strip> wrapped(String text, AttributedStyle style, int mostRows) {
        return text.isEmpty()
                ? List.of()
                : Messages.wrap(new AttributedString(text), columns - 1).stream()
                        .limit(mostRows)
                        .map(line -> Strip.inert(" " + line, style))
                        .toList();
    }

    private Strip bar(int color) {
        Scene.Player player = scene.players().get(color);
        AttributedStyle style = color == Color.WHITE ? Palette.WHITE_BAR : Palette.BLACK_BAR;
        String clock = " " + player.clock() + " ";
        String lead = player.lead() > 0 ? "+" + player.lead() : "";
        String figures = player.captured().stream()
                .map(BoardPicture::figure)
                .map(String::valueOf)
                .collect(Collectors.joining());
        int room = Math.max(0, columns - clock.length());
        // Where the figures do not fit, the lead says most of it.
        boolean fits = player.name().length() + figures.length() + lead.length() + 3 <= room;
        AttributedString name = new AttributedString(
                        " " + player.name() + " " + (fits ? figures + " " : "") + lead, style)
                .columnSubSequence(0, room);
        return Strip.inert(new AttributedStringBuilder()
                .append(name)
                .append(" ".repeat(room - name.columnLength()), style)
                .append(clock, player.isToMove() ? Palette.RUNNING_CLOCK : style)
                .toAttributedString());
    }
}
