package kancil.game;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.board.Outcome;
import kancil.notation.Variant;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnLine;
import kancil.notation.pgn.PgnText;
import org.jspecify.annotations.Nullable;

/**
 * A game with its side lines, and a cursor on one of its moves. Tags and notes of a loaded game stay with it. Only
 * {@link #takeBack} and {@link #delete} ever lose a move.
 */
public final class GameTree {
    /** These tell of the main line as a whole, and would be wrong for another. */
    private static final Set<String> SUMMING_TAGS = Set.of("WhiteAccuracy", "BlackAccuracy", "PlyCount", "Termination");

    private final Board board;
    private final Set<GameResult> waived = new HashSet<>();

    /** The tags and the start, without moves. */
    private PgnGame head;

    private GameNode root;
    private GameNode cursor;
    private @Nullable GameResult declared;
    private int steps;
    private int edits;

    /** Starts at the end of the main line. */
    public GameTree(PgnGame game) {
        head = game.withMainLine(PgnLine.of());
        board = game.startingBoard();
        root = PgnNodes.rootOf(game.mainLine());
        cursor = root;
        goToEnd();
    }

    public static GameTree from(Board start, Variant variant) {
        return new GameTree(PgnGame.of(start, variant));
    }

    /** Returns the board at the cursor, which callers must leave as they find it. */
    public Board board() {
        return board;
    }

    public GameNode cursor() {
        return cursor;
    }

    public PgnGame head() {
        return head;
    }

    public PgnGame record() {
        return head.withMainLine(PgnNodes.mainLineOf(root, false));
    }

    /** Like {@link #record}, with a {@code [%clk]} for each move that was played here against a clock. */
    public PgnGame recordWithClocks() {
        return head.withMainLine(PgnNodes.mainLineOf(root, true));
    }

    /** Returns a number that rises whenever the board changes. */
    public int steps() {
        return steps;
    }

    /** Returns a number that rises whenever the record changes. */
    public int edits() {
        return edits;
    }

    /** Returns the root and the main line's moves, so that each stands at its ply. */
    public List<GameNode> mainLine() {
        return root.line();
    }

    /** Like {@link #mainLine}, for the line through the cursor. */
    public List<GameNode> currentLine() {
        return Stream.concat(pathTo(cursor).stream().limit(cursor.ply()), cursor.line().stream())
                .toList();
    }

    /** Returns the first move of the innermost side line that the cursor is in. */
    public Optional<GameNode> sideLine() {
        return pathTo(cursor).stream().filter(GameNode::startsSideLine).reduce((outer, inner) -> inner);
    }

    /** Returns the first moves of the side lines that start at the cursor, and then of the other lines in its place. */
    public List<GameNode> branches() {
        return Stream.concat(
                        cursor.children.stream().skip(1),
                        cursor.siblings().stream().filter(sibling -> !sibling.equals(cursor)))
                .toList();
    }

    /** Returns a new board with the position before a move of this game. */
    public Board boardBefore(GameNode node) {
        Board before = head.startingBoard();
        pathTo(node).subList(1, node.ply()).forEach(step -> before.makeOrPass(step.move()));
        return before;
    }

    public boolean isAtEndOfGame() {
        return cursor.children.isEmpty() && sideLine().isEmpty();
    }

    public void goTo(GameNode target) {
        List<GameNode> path = pathTo(target);
        while (cursor.ply() >= path.size() || !path.get(cursor.ply()).equals(cursor)) {
            board.unmake();
            cursor = requireNonNull(cursor.parent);
        }
        path.subList(cursor.ply() + 1, path.size()).forEach(node -> board.makeOrPass(node.move()));
        cursor = target;
        steps++;
    }

    public void goToEnd() {
        List<GameNode> line = mainLine();
        goTo(line.get(line.size() - 1));
    }

    /** Plays a legal move or a pass. One that the tree lacks extends the line, or else starts a side line. */
    public void play(int move) {
        Optional<GameNode> known =
                cursor.children.stream().filter(child -> child.move() == move).findFirst();
        if (known.isEmpty()) {
            noteEdit(isAtEndOfGame());
        }
        cursor = known.orElseGet(() -> cursor.add(move));
        board.makeOrPass(move);
        steps++;
    }

    /** Like {@link #play}, but a game that has its result stays as it is: its last move is repeated as a side line. */
    public void explore(int move) {
        GameNode last = cursor;
        GameNode parent = last.parent;
        if (isAtEndOfGame() && hasRecordedResult() && parent != null) {
            cursor = parent.children.stream()
                    .skip(1)
                    .filter(twin -> twin.move() == last.move())
                    .findFirst()
                    .orElseGet(() -> parent.add(last.move()));
        }
        play(move);
    }

    /** Lets the innermost side line at the cursor change places with the line that it branches from. */
    public void promote() {
        sideLine().ifPresent(first -> {
            GameNode parent = requireNonNull(first.parent);
            Collections.rotate(parent.children.subList(0, parent.children.indexOf(first) + 1), 1);
            parent.takeMainMovesOpeningComments();
            noteEdit(sideLine().isEmpty());
        });
    }

    public void promoteToMainLine() {
        while (sideLine().isPresent()) {
            promote();
        }
    }

    /** Removes the move at the cursor, which must not be the root, and all that follows it. */
    public void delete() {
        GameNode gone = cursor;
        boolean wasMain = sideLine().isEmpty();
        goTo(requireNonNull(gone.parent));
        cursor.children.remove(gone);
        cursor.takeMainMovesOpeningComments();
        noteEdit(wasMain);
    }

    /** Takes moves back, but none from before a side line. On the main line the game then ends there, side lines and all. */
    public void takeBack(int plies) {
        Optional<GameNode> first = sideLine();
        goTo(pathTo(cursor)
                .get(Math.max(cursor.ply() - plies + 1, first.map(GameNode::ply).orElse(1))));
        delete();
        if (first.isEmpty()) {
            cursor.children.clear();
        }
    }

    public void setComments(List<PgnText> comments) {
        cursor.comments = List.copyOf(comments);
        noteEdit(false);
    }

    public void setClock(long leftMillis) {
        cursor.clockMillis = OptionalLong.of(Math.max(0, leftMillis));
    }

    public boolean hasClockTimes() {
        return mainLine().stream().anyMatch(node -> node.clockMillis.isPresent());
    }

    /** Takes a record of the same main line, with other notes. The cursor goes back to the main line. */
    public void annotate(PgnGame annotated) {
        List<GameNode> before = mainLine();
        int ply = (int) pathTo(cursor).stream()
                        .takeWhile(node -> !node.startsSideLine())
                        .count()
                - 1;
        goTo(root);
        head = annotated.withMainLine(PgnLine.of());
        root = PgnNodes.rootOf(annotated.mainLine());
        cursor = root;
        mainLine().forEach(node -> node.clockMillis = before.get(node.ply()).clockMillis);
        goTo(mainLine().get(ply));
        noteEdit(false);
    }

    /** Returns why no move can be played at the cursor. */
    public Optional<GameResult> result() {
        if (board.legalMoves().length == 0) {
            return Outcome.of(board).map(GameResult::of);
        }
        return declared != null && isAtEndOfGame() ? Optional.of(declared) : Optional.empty();
    }

    /** Tells whether the record gives a result. In a loaded game that does not keep anyone from playing on. */
    public boolean hasRecordedResult() {
        return !head.result().equals(GameResult.UNFINISHED);
    }

    public boolean isOver() {
        return result().isPresent();
    }

    /** Tells whether the user has chosen to play on after such a result. */
    public boolean hasWaived(GameResult result) {
        return waived.contains(result);
    }

    /** Ends the game with the line through the cursor as its main line. */
    public void end(GameResult result) {
        promoteToMainLine();
        goToEnd();
        declared = result;
        head = head.withTag("Result", result.score());
        edits++;
    }

    public void playOn() {
        result().ifPresent(waived::add);
        noteEdit(true);
    }

    private void noteEdit(boolean changesMainLine) {
        edits++;
        if (changesMainLine) {
            declared = null;
            Map<String, PgnText> tags = new LinkedHashMap<>(head.tags());
            tags.keySet().removeAll(SUMMING_TAGS);
            head = new PgnGame(tags, head.variant(), head.start(), head.mainLine())
                    .withTag("Result", GameResult.UNFINISHED);
        }
    }

    private static List<GameNode> pathTo(GameNode target) {
        GameNode[] path = new GameNode[target.ply() + 1];
        for (GameNode node = target; node != null; node = node.parent) {
            path[node.ply()] = node;
        }
        return Arrays.asList(path);
    }
}
