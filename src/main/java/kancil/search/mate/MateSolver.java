package kancil.search.mate;

import static kancil.search.mate.ProofNumbers.INFINITE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Draws;
import kancil.board.Move;
import kancil.board.MoveGenerator;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;
import kancil.search.tree.NodeCounter;
import kancil.search.tree.ThreadData;
import kancil.search.tree.TtAccess;

/**
 * Depth-first proof-number search (df-pn). It always works on the line that is closest to a proof, however deep and
 * whatever it sacrifices. It prunes no defence and never passes, so it sees zugzwang, and what it proves is true.
 */
public final class MateSolver {
    /** Stands for a mate of any length. */
    public static final int ANY_LENGTH = 0;

    private static final int DEEPEST_PLY = 100;
    private static final long MIXER = 0x9e3779b97f4a7c15L;

    /** A move is followed until it is a quarter harder than the next, which saves most of the going back and forth. */
    private static final int PATIENCE_SHARE = 4;

    /**
     * How far an attempt has come.
     *
     * @param effortLeft the proof number, which is small where the defender has few choices
     * @param mate the whole line, once it is proven, and until then empty
     */
    public record Progress(int effortLeft, List<Integer> mate) {
        public boolean isRefuted() {
            return effortLeft == INFINITE;
        }
    }

    private final NodeCounter counter;
    private final TtAccess tt;
    private final ProofTable table = new ProofTable();
    private final ProofNode[] path = new ProofNode[DEEPEST_PLY];

    private Board board = Board.standard();
    private int attacker;
    private int mostPlies;
    private long lastNode;

    /** The solver counts its nodes as that thread's, and leaves its proofs in the transposition table too. */
    public MateSolver(ThreadData thread) {
        counter = thread.counter();
        tt = thread.tt();
        Arrays.setAll(path, ply -> new ProofNode());
    }

    /** Works on a mate by {@code color} within so many plies, for about so many nodes. A later call goes on from there. */
    public Progress work(Board root, int color, int plies, long nodes) {
        board = root;
        attacker = color;
        mostPlies = plies;
        lastNode = counter.nodes() + nodes;
        long numbers = search(0, salted(root.key(), Move.NONE, 0), INFINITE, INFINITE);
        if (!ProofNumbers.isProven(numbers)) {
            return new Progress(ProofNumbers.proof(numbers), List.of());
        }
        List<Integer> line = lineOf(numbers);
        return new Progress(line.isEmpty() ? INFINITE : 0, line);
    }

    public void clear() {
        table.clear();
        Arrays.stream(path).forEach(ProofNode::forgetKillers);
    }

    /** Searches below a position until either side's effort reaches its limit, and returns the position's numbers. */
    private long search(int ply, long key, int moverLimit, int otherLimit) {
        // These depend on the path, so they are not stored.
        if (ply == DEEPEST_PLY || (ply > 0 && Draws.repeats(board, ply))) {
            return ProofNumbers.DISPROVEN;
        }
        ProofNode node = path[ply];
        node.attacks = board.sideToMove() == attacker;
        node.count = MoveGenerator.all(board, node.moves, 0);
        if (node.count > 0 && board.halfmoveClock() >= Draws.FIFTY_MOVE_PLIES) {
            return ProofNumbers.DISPROVEN;
        }
        long numbers = node.count == 0 || pliesLeft(ply) == 0 || Draws.isDeadMaterial(board)
                ? atTheEnd(node)
                : expand(node, ply, moverLimit, otherLimit);
        // Only the root gets here as a repetition, and any line that comes back to it is drawn.
        if (ply > 0 || !Draws.hasOccurredBefore(board)) {
            table.store(key, numbers);
        }
        if (ProofNumbers.isProven(numbers)) {
            share(node, numbers);
        }
        return numbers;
    }

    private long atTheEnd(ProofNode node) {
        boolean isMate = node.count == 0 && !node.attacks && board.inCheck();
        return isMate ? ProofNumbers.proven(0, Move.NONE) : ProofNumbers.DISPROVEN;
    }

    private long expand(ProofNode node, int ply, int moverLimit, int otherLimit) {
        rateMoves(node, ply);
        for (node.sum(); node.moverEffort < moverLimit && node.otherEffort < otherLimit && hasNodesLeft(); node.sum()) {
            int patience = node.runnerUpEffort + node.runnerUpEffort / PATIENCE_SHARE + 1;
            int forMover = Math.min(patience, moverLimit == INFINITE ? INFINITE : moverLimit - node.moveCost());
            int answer = ProofNumbers.effort(node.numbers[node.easiest], !node.attacks);
            int forOther = otherLimit == INFINITE ? INFINITE : otherLimit - node.otherEffort + answer;
            long key = make(ply, node.moves[node.easiest]);
            node.numbers[node.easiest] = search(ply + 1, key, forOther, forMover);
            board.unmake();
        }
        return node.conclude();
    }

    private void rateMoves(ProofNode node, int ply) {
        // In a loop of their own, the probes wait for memory together.
        for (int index = 0; index < node.count; index++) {
            node.numbers[index] = keyAfter(ply, node.moves[index]);
        }
        for (int index = 0; index < node.count; index++) {
            node.numbers[index] = table.probe(node.numbers[index]);
        }
        for (int index = 0; index < node.count; index++) {
            node.numbers[index] = numbersAfter(node, ply, node.moves[index], node.numbers[index]);
        }
    }

    private long numbersAfter(ProofNode node, int ply, int move, long known) {
        // A mate that was proven by another path may come too late on this one.
        int spent = Math.max(ply, board.halfmoveClock()) + 1;
        if (known != ProofNumbers.UNKNOWN && spent + ProofNumbers.plies(known) < Draws.FIFTY_MOVE_PLIES) {
            return known;
        }
        return node.attacks
                ? FirstGuesses.ofAttack(board, move, node.isKiller(move), pliesLeft(ply) <= 2)
                : FirstGuesses.ofDefence(board, move, node.isKiller(move));
    }

    /** Reads the mate's line, and proves again what the table has lost. Gives none if the search is stopped first. */
    private List<Integer> lineOf(long proof) {
        lastNode = Long.MAX_VALUE;
        List<Integer> line = new ArrayList<>();
        long numbers = proof;
        while (ProofNumbers.plies(numbers) > 0) {
            long key = make(line.size(), ProofNumbers.move(numbers));
            line.add(ProofNumbers.move(numbers));
            long stored = table.probe(key);
            numbers = ProofNumbers.isProven(stored) ? stored : search(line.size(), key, INFINITE, INFINITE);
            // Proofs that were found by other paths can join into a circle, which a game would end as a draw.
            boolean isAstray = line.size() > ProofNumbers.plies(proof) || Draws.repeats(board, line.size() + 1);
            numbers = isAstray ? ProofNumbers.DISPROVEN : numbers;
        }
        line.forEach(move -> board.unmake());
        return ProofNumbers.isProven(numbers) && line.size() == ProofNumbers.plies(proof) ? line : List.of();
    }

    private void share(ProofNode node, long proof) {
        int score = node.attacks ? Value.mateIn(ProofNumbers.plies(proof)) : Value.matedIn(ProofNumbers.plies(proof));
        int bound = node.attacks ? TtEntry.LOWER : TtEntry.UPPER;
        tt.store(board, TtEntry.of(ProofNumbers.move(proof), score, Value.NONE, 1, bound, false));
    }

    private long make(int ply, int move) {
        long key = keyAfter(ply, move);
        board.make(move);
        counter.count();
        return key;
    }

    /** The board foresees the key only of plain moves. Any other gets a key of its own, and loses its transpositions. */
    private long keyAfter(int ply, int move) {
        boolean isPawn = Piece.type(board.pieceAt(Move.from(move))) == Piece.PAWN;
        boolean isDoubleStep = isPawn && Square.distance(Move.from(move), Move.to(move)) == 2;
        boolean isPlain = !isDoubleStep && !Move.isPromotion(move) && !Move.isEnPassant(move);
        return salted(board.likelyKeyAfter(move), isPlain ? Move.NONE : move, ply + 1);
    }

    /** The numbers hold for one attacker, the game's repetitions and, if the length is limited, the plies left. */
    private long salted(long key, int move, int ply) {
        int length = mostPlies == ANY_LENGTH ? 0 : pliesLeft(ply) + 1;
        return key ^ tt.salt() ^ (MIXER * ((((long) length << Short.SIZE) | move) * Color.COUNT + attacker));
    }

    private int pliesLeft(int ply) {
        return (mostPlies == ANY_LENGTH ? DEEPEST_PLY : mostPlies) - ply;
    }

    private boolean hasNodesLeft() {
        return counter.nodes() < lastNode && !counter.isStopped();
    }
}
