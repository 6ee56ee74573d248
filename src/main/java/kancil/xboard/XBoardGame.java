package kancil.xboard;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Color;
import kancil.board.IllegalPositionException;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.board.Setup;
import kancil.board.Square;
import kancil.game.GameTree;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.notation.MoveException;
import kancil.notation.San;
import kancil.notation.Variant;
import kancil.search.Limits;
import org.jspecify.annotations.Nullable;

/** The position that the client has given, which may be one that cannot be played, and how its moves are spelled. */
final class XBoardGame {
    /** Not "illegal position": XBoard takes a move back on any error that holds that word. */
    static final String NO_POSITION = "no position";

    private static final String NULL_MOVE = "@@@@";

    /** The setup is kept because {@code edit}, {@code white} or {@code black} may yet mend it. */
    private record Refusal(Setup setup, String reason) {}

    private final Set<Integer> excluded = new HashSet<>();
    private Variant variant = Variant.STANDARD;
    private GameTree tree = GameTree.from(Board.standard(), variant);
    private @Nullable Refusal refusal;

    /** The game as it was before {@link #giveTurnTo}: old clients turn it there and back, and expect no loss. */
    private @Nullable GameTree beforeTurning;

    void reset() {
        variant = Variant.STANDARD;
        accept(Board.standard());
    }

    Variant variant() {
        return variant;
    }

    void setVariant(Variant newVariant) {
        variant = newVariant;
    }

    /** Returns why the position cannot be played, if it cannot. */
    Optional<String> refusal() {
        return Optional.ofNullable(refusal).map(Refusal::reason);
    }

    /**
     * Returns the position.
     *
     * @throws CommandException if it was refused
     */
    Board board() {
        if (refusal != null) {
            throw new CommandException(NO_POSITION);
        }
        return tree.board();
    }

    /** Returns the number of moves made since the position was set up. */
    int ply() {
        return refusal == null ? tree.board().ply() : 0;
    }

    Setup setup() {
        return refusal == null ? tree.board().setup() : refusal.setup();
    }

    void setFen(String fen) {
        try {
            accept(Fen.parse(fen, variant));
        } catch (IllegalArgumentException refused) {
            refuse(String.valueOf(refused.getMessage()));
        }
    }

    void setUp(Setup setup) {
        try {
            accept(Board.of(setup));
        } catch (IllegalPositionException refused) {
            refuse(setup, String.valueOf(refused.getMessage()));
        }
    }

    /** Leaves no position until the next is given. */
    void refuse(String reason) {
        int[] empty = new int[Square.COUNT];
        Arrays.fill(empty, Piece.NONE);
        refuse(new Setup(empty, Color.WHITE, 0, Square.NONE, 0, 1), reason);
    }

    void giveTurnTo(int color) {
        Setup now = setup();
        if (now.sideToMove() == color) {
            return;
        }
        if (beforeTurning != null) {
            accept(beforeTurning);
            return;
        }
        GameTree before = refusal == null ? tree : null;
        int[] pieces = new int[Square.COUNT];
        Arrays.setAll(pieces, now::pieceAt);
        setUp(new Setup(pieces, color, now.castlingRooks(), Square.NONE, now.halfmoveClock(), now.fullmoveNumber()));
        beforeTurning = before;
    }

    /** Plays a legal move, or passes for {@link Move#NONE}. */
    void play(int move) {
        tree.play(move);
        accept(tree);
    }

    void takeBack(int plies) {
        if (board().ply() < plies) {
            throw new CommandException("no move to take back");
        }
        tree.takeBack(plies);
        accept(tree);
    }

    /**
     * Reads a move in coordinates or SAN; the null move gives {@link Move#NONE}.
     *
     * @throws MoveException unless the text names exactly one legal move
     */
    int parse(String text) {
        boolean passes = text.equals(NULL_MOVE);
        int move = passes ? Move.NONE : San.parse(tree.board(), text);
        if (refusal != null || (passes && tree.board().inCheck())) {
            throw new MoveException(MoveException.Kind.ILLEGAL, text + " is not a legal move");
        }
        return move;
    }

    String format(int move) {
        if (variant == Variant.CHESS960 && Move.isCastling(move)) {
            return Castling.isKingside(move) ? "O-O" : "O-O-O";
        }
        return CoordinateMoves.format(move, variant);
    }

    /** Returns the legal moves that have not been excluded. */
    Set<Integer> rootMoves() {
        return Arrays.stream(board().legalMoves())
                .filter(move -> !excluded.contains(move))
                .boxed()
                .collect(Collectors.toSet());
    }

    /** Restricts a search only if something is excluded, since any restriction keeps the engine out of its book. */
    Limits restrict(Limits limits) {
        return excluded.isEmpty() ? limits : limits.withSearchMoves(rootMoves());
    }

    /** Obeys {@code exclude} for a move or "all". */
    void exclude(String text) {
        excluded.addAll(text.equals("all") ? rootMoves() : Set.of(parse(text)));
    }

    /** Obeys {@code include} for a move or "all". */
    void include(String text) {
        if (text.equals("all")) {
            includeAll();
        } else {
            excluded.remove(parse(text));
        }
    }

    void includeAll() {
        excluded.clear();
    }

    private void accept(Board start) {
        accept(GameTree.from(start, variant));
    }

    private void accept(GameTree playable) {
        tree = playable;
        refusal = null;
        beforeTurning = null;
        includeAll();
    }

    private void refuse(Setup setup, String reason) {
        refusal = new Refusal(setup, reason);
        beforeTurning = null;
    }
}
