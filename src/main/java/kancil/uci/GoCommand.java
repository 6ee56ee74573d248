package kancil.uci;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.board.Color;
import kancil.io.Words;
import kancil.notation.CoordinateMoves;
import kancil.notation.Excerpt;
import kancil.notation.MoveException;
import kancil.search.Clock;
import kancil.search.Limits;

/** The words after {@code go}, in any order. What cannot be understood gets a notice, and the search still runs. */
final class GoCommand {
    private static final Set<String> NUMBERED =
            Set.of("wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime");
    private static final Set<String> PLAIN = Set.of("searchmoves", "ponder", "infinite");

    private final Consumer<String> notices;
    private final Map<String, Double> numbers = new HashMap<>();
    private final List<String> searchMoves = new ArrayList<>();
    private Limits.Mode mode = Limits.Mode.NORMAL;

    GoCommand(Words words, Consumer<String> notices) {
        this.notices = notices;
        while (words.hasNext()) {
            String word = words.next();
            if (NUMBERED.contains(word)) {
                numbers.put(word, number(word, hasArgument(words) ? words.next() : ""));
            } else if (word.equals("searchmoves")) {
                while (hasArgument(words)) {
                    searchMoves.add(words.next());
                }
            } else if (word.equals("ponder")) {
                mode = Limits.Mode.PONDER;
            } else if (word.equals("infinite")) {
                mode = mode == Limits.Mode.PONDER ? mode : Limits.Mode.INFINITE;
            } else {
                notices.accept("go ignores " + Excerpt.of(word));
            }
        }
    }

    Limits.Mode mode() {
        return mode;
    }

    /** Tells whether the list of root moves is empty on purpose, which python-chess writes as one null move. */
    boolean allowsNoMove() {
        return searchMoves.equals(List.of(PositionCommand.NULL_MOVE));
    }

    Limits limits(Board board) {
        Limits limits = Limits.NONE
                .withMode(mode)
                .withSearchMoves(legalSearchMoves(board))
                .withDepth((int) value("depth", Limits.MAX_DEPTH))
                .withNodes((long) Math.max(1, value("nodes", Double.POSITIVE_INFINITY)))
                .withMoveMillis((long) Math.max(0, value("movetime", Double.POSITIVE_INFINITY)))
                .withMateMoves(numbers.containsKey("mate") ? (int) Math.max(1, value("mate", 1)) : 0);
        boolean white = board.sideToMove() == Color.WHITE;
        // If only the other side's clock is given, it is the best guess at ours.
        Double time = numbers.getOrDefault(white ? "wtime" : "btime", numbers.get(white ? "btime" : "wtime"));
        if (time == null) {
            return limits;
        }
        return limits.withClock(
                new Clock(time.longValue(), (long) value(white ? "winc" : "binc", 0), (int) value("movestogo", 0)));
    }

    private double value(String name, double otherwise) {
        return numbers.getOrDefault(name, otherwise);
    }

    private Set<Integer> legalSearchMoves(Board board) {
        Set<Integer> moves = new HashSet<>();
        for (String text : searchMoves) {
            try {
                moves.add(CoordinateMoves.parse(board, text));
            } catch (MoveException refused) {
                notices.accept("searchmoves ignores " + Excerpt.of(text) + ", which is not a legal move");
            }
        }
        return moves;
    }

    // Dropping a limit that cannot be read would leave the client waiting for ever.
    private double number(String name, String text) {
        OptionalDouble number = Words.number(text);
        if (number.isEmpty()) {
            notices.accept(name + " needs a number, so " + Excerpt.of(text) + " counts as 0");
        }
        return number.orElse(0);
    }

    private static boolean hasArgument(Words words) {
        return words.hasNext() && !NUMBERED.contains(words.peek()) && !PLAIN.contains(words.peek());
    }
}
