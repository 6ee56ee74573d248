package kancil.study.tactics;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.board.Square;

/** Finds the motifs of a line that mates or wins material. A pattern on the board counts only if the line uses it. */
final class Motifs {
    /** A motif that starts later is not what the move before the line allowed. */
    private static final int LAST_STARTING_PLY = 4;

    private final Sequence line;
    private final int defender;

    private Motifs(Sequence line) {
        this.line = line;
        defender = Color.opposite(line.attacker());
    }

    /** Returns each motif with its words, such as "a fork of king and rook". */
    static Map<Theme, String> in(Sequence line) {
        Motifs motifs = new Motifs(line);
        Map<Theme, String> found = new EnumMap<>(Theme.class);
        motifs.hangingPiece().ifPresent(words -> found.put(Theme.HANGING_PIECE, words));
        motifs.first(motifs::fork).ifPresent(words -> found.put(Theme.FORK, words));
        motifs.first(motifs::pin).ifPresent(words -> found.put(Theme.PIN, words));
        motifs.first(motifs::skewer).ifPresent(words -> found.put(Theme.SKEWER, words));
        motifs.first(motifs::discoveredAttack).ifPresent(words -> found.put(Theme.DISCOVERED_ATTACK, words));
        return found;
    }

    private Optional<String> first(IntFunction<Optional<String>> motif) {
        return IntStream.iterate(0, ply -> ply <= LAST_STARTING_PLY && ply < line.length(), ply -> ply + 2)
                .takeWhile(ply -> ply == 0 || isForcing(ply - 2))
                .filter(ply -> !Move.isCastling(line.moves().get(ply)))
                .mapToObj(motif)
                .flatMap(Optional::stream)
                .findFirst();
    }

    private boolean isForcing(int ply) {
        return line.captures(ply) || line.after(ply).inCheck();
    }

    /** The line starts by taking an undefended piece, which had not just taken its equal. */
    private Optional<String> hangingPiece() {
        if (!line.captures(0)) {
            return Optional.empty();
        }
        int square = Move.capturedSquare(line.moves().get(0));
        int type = line.typeAt(0, square);
        int traded = line.origin().pieceAt(square);
        boolean isTrade = traded != Piece.NONE
                && Piece.color(traded) != defender
                && Piece.points(Piece.type(traded)) >= Piece.points(type);
        return when(
                type != Piece.PAWN && !isTrade && !isDefended(line.after(0), square),
                "the " + Piece.typeName(type) + " on " + Square.name(square));
    }

    /** A piece on a safe square attacks two that cannot stay, and one of them is lost. */
    private Optional<String> fork(int ply) {
        int square = line.to(ply);
        Board board = line.after(ply);
        int forker = board.pieceAt(square);
        if (Piece.type(forker) == Piece.KING || !isSafe(board, square) || !line.captures(ply + 2)) {
            return Optional.empty();
        }
        long attacked = Attacks.of(forker, square, board.occupied()) & board.ours() & ~board.ofType(Piece.PAWN);
        List<Integer> targets = squares(attacked)
                .filter(target -> isPrey(board, target, square))
                .boxed()
                .sorted(Comparator.comparingInt(target -> -worth(board, target)))
                .toList();
        int taken = line.to(ply + 2) == line.to(ply + 1) ? line.from(ply + 1) : line.to(ply + 2);
        return targets.size() > 1 && targets.contains(taken)
                ? Optional.of("a fork of " + pair(board, targets.get(0), targets.get(1)))
                : Optional.empty();
    }

    /** A piece that is pinned to its king may not take the attacker, or is attacked and taken where it stands. */
    private Optional<String> pin(int ply) {
        Board board = line.after(ply);
        int square = line.to(ply);
        int king = board.kingSquare(defender);
        return squares(board.pinned())
                .filter(pinned -> {
                    boolean guardsInVain = attacks(board, pinned, square)
                            && !Bitboards.contains(Attacks.line(king, pinned), square)
                            && (worth(board, square) > worth(board, pinned) || !isGuarded(board, square));
                    boolean falls = attacks(board, square, pinned)
                            && line.captures(ply + 2)
                            && (line.to(ply + 2) == pinned || line.from(ply + 1) == pinned)
                            && worth(board, pinned) > worth(board, square);
                    return guardsInVain || falls;
                })
                .mapToObj(pinned -> "a pin of the " + name(board, pinned))
                .findFirst();
    }

    /** A piece steps out of an attack, and a lesser one behind it is taken. */
    private Optional<String> skewer(int ply) {
        if (!line.captures(ply + 2) || line.from(ply + 2) != line.to(ply)) {
            return Optional.empty();
        }
        Board board = line.after(ply);
        int front = line.from(ply + 1);
        int back = line.to(ply + 2);
        boolean isSkewer = Bitboards.contains(Attacks.between(line.to(ply), back), front)
                && Bitboards.contains(board.ours(), back)
                && line.typeAt(ply + 1, back) != Piece.PAWN
                && worth(board, front) > worth(board, back)
                && isPrey(line.before(ply + 2), back, line.to(ply));
        return isSkewer ? Optional.of("a skewer of " + pair(board, front, back)) : Optional.empty();
    }

    /** A move opens a line for another piece, which gives check or captures along it. */
    private Optional<String> discoveredAttack(int ply) {
        Board board = line.after(ply);
        if (board.inCheck() && !Bitboards.contains(board.checkers(), line.to(ply))) {
            return Optional.of("a discovered check");
        }
        boolean strikes = line.captures(ply + 2)
                && line.from(ply + 2) != line.to(ply)
                && line.to(ply + 2) != line.to(ply + 1)
                && Bitboards.contains(board.ours() & ~board.ofType(Piece.PAWN), line.to(ply + 2))
                && Bitboards.contains(Attacks.between(line.from(ply + 2), line.to(ply + 2)), line.from(ply));
        return strikes ? Optional.of("a discovered attack on the " + name(board, line.to(ply + 2))) : Optional.empty();
    }

    /** Tells whether it would pay the attacker to take a piece with the one on {@code hunter}. */
    private boolean isPrey(Board board, int target, int hunter) {
        return worth(board, target) > worth(board, hunter) || !isDefended(board, target);
    }

    /** Tells whether an attacker's piece could be taken only by giving at least as much. */
    private boolean isSafe(Board board, int square) {
        return squares(board.attackersOf(square, board.occupied()) & board.ofColor(defender))
                .allMatch(taker -> isGuarded(board, square) && worth(board, taker) >= worth(board, square));
    }

    private boolean isDefended(Board board, int square) {
        return (board.attackersOf(square, board.occupied()) & board.ofColor(defender)) != 0;
    }

    /** Tells whether the attacker protects a square. */
    private boolean isGuarded(Board board, int square) {
        return (board.attackersOf(square, board.occupied()) & ~board.ofColor(defender)) != 0;
    }

    private static boolean attacks(Board board, int from, int to) {
        return Bitboards.contains(Attacks.of(board.pieceAt(from), from, board.occupied()), to);
    }

    private static int worth(Board board, int square) {
        int type = Piece.type(board.pieceAt(square));
        return type == Piece.KING ? Integer.MAX_VALUE : Piece.points(type);
    }

    private static String pair(Board board, int first, int second) {
        return name(board, first).equals(name(board, second))
                ? "two " + name(board, first) + "s"
                : name(board, first) + " and " + name(board, second);
    }

    private static String name(Board board, int square) {
        return Piece.typeName(Piece.type(board.pieceAt(square)));
    }

    private static IntStream squares(long set) {
        return IntStream.range(0, Square.COUNT).filter(square -> Bitboards.contains(set, square));
    }

    private static Optional<String> when(boolean found, String words) {
        return found ? Optional.of(words) : Optional.empty();
    }
}
