package kancil.eval.policy;

import static kancil.eval.Geometry.any;

import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.eval.Geometry;

/** Numbers what a piece does on a square, in four ways. A move is known by the post that it leaves and the one it takes. */
final class Post {
    static final int PLACEMENTS = Piece.TYPE_COUNT * Square.COUNT;
    static final int FOOTINGS = Piece.TYPE_COUNT << 7;
    static final int VICTIMS = Piece.TYPE_COUNT << 7;
    static final int DUTIES = Piece.TYPE_COUNT << 5;

    final Control ours = new Control();
    final Control theirs = new Control();

    /** Turns the board so that the mover sits at the bottom, with the king on files a to d. */
    int view;

    private long friends;
    private long pawns;
    private long minors;
    private long rooks;
    private long queens;
    private long king;
    private long loose;
    private long kingRing;
    private long safe;
    private long passing;
    private long attackedFriends;

    private int type;
    private long danger;
    private long support;
    private long outnumbered;
    private long needy;

    void survey(Board board) {
        int us = board.sideToMove();
        int them = Color.opposite(us);
        ours.survey(board, us);
        theirs.survey(board, them);
        view = Square.relative(us, Square.file(board.kingSquare(us)) < Square.FILE_E ? 0 : Square.FILE_H);
        friends = board.ours();
        pawns = board.ofType(Piece.PAWN);
        minors = board.pieces(them, Piece.KNIGHT) | board.pieces(them, Piece.BISHOP);
        rooks = board.pieces(them, Piece.ROOK);
        queens = board.pieces(them, Piece.QUEEN);
        king = board.pieces(them, Piece.KING);
        loose = board.theirs() & ~theirs.once & ~king;
        kingRing = Geometry.around(king);
        safe = ~friends & ~theirs.once;
        long watched = Geometry.ahead(them, board.pieces(them, Piece.PAWN));
        passing = ~(watched | Geometry.beside(watched));
        attackedFriends = friends & theirs.once;
    }

    /** Takes up a piece, which then counts neither as a defender nor as a thing to defend. */
    void lift(Board board, int square, long attacks) {
        type = Piece.type(board.pieceAt(square));
        danger = theirs.dangers[type];
        support = ours.twice | (ours.once & ~attacks);
        outnumbered = board.theirs() & support & ~theirs.twice & ~king;
        needy = attackedFriends & ~support & ~Bitboards.of(square);
    }

    int placement(int square) {
        return type * Square.COUNT + (square ^ view);
    }

    /** How safe the piece is, and how free. A pawn is free if it is passed. */
    int footing(int square, long attacks) {
        int code = type;
        code = 2 * code + bit(theirs.once & ~danger, square);
        code = 2 * code + bit(theirs.twice | danger, square);
        code = 2 * code + bit(support, square);
        int freedom = type == Piece.PAWN
                ? 8 * bit(passing, square) + Square.rank(square ^ view)
                : Math.min(15, Long.bitCount(attacks & safe));
        return 16 * code + freedom;
    }

    /** Which kinds of enemy it attacks. */
    int victims(long attacks) {
        int code = type;
        code = 2 * code + any(attacks & king);
        code = 2 * code + any(attacks & queens);
        code = 2 * code + any(attacks & rooks);
        code = 2 * code + any(attacks & minors);
        code = 2 * code + any(attacks & loose & ~pawns);
        code = 2 * code + any(attacks & loose & pawns);
        return 2 * code + any(attacks & outnumbered);
    }

    /** Whether it alone defends an attacked friend, and how it bears on the enemy king. */
    int duties(long attacks) {
        int code = type;
        code = 2 * code + any(attacks & needy & ~pawns);
        code = 2 * code + any(attacks & needy & pawns);
        code = 2 * code + any(attacks & kingRing & support);
        return 4 * code + Math.min(3, Long.bitCount(attacks & kingRing));
    }

    private static int bit(long squares, int square) {
        return (int) (squares >>> square) & 1;
    }
}
