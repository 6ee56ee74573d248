package kancil.console.screen;

import java.util.List;
import java.util.Optional;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.console.screen.Palette.Tint;
import kancil.console.view.Scene;
import kancil.game.Targets;
import org.jline.utils.AttributedString;

/** Draws the board in its frame. */
final class BoardPicture {
    /** The solid figures serve both sides: the hollow ones are too faint to carry a colour. */
    private static final String FIGURES = "\u265f\u265e\u265d\u265c\u265b\u265a";

    private static final char DOT = '\u25cf';

    private final Layout layout;
    private final Scene scene;
    private final Board board;
    private final Selection selection;
    private final long targets;
    private final Canvas canvas;
    private final int width;
    private final int height;

    private BoardPicture(Layout layout, Scene scene, Selection selection) {
        this.layout = layout;
        this.scene = scene;
        this.selection = selection;
        board = scene.position().board();
        targets = selection.promotions().isEmpty() ? Targets.from(board, selection.origin()) : 0;
        canvas = new Canvas(layout.boardColumns(), layout.boardRows());
        width = layout.squareColumns();
        height = 2 * layout.squareRows();
    }

    static List<AttributedString> draw(Layout layout, Scene scene, Selection selection) {
        return new BoardPicture(layout, scene, selection).draw();
    }

    static char figure(int type) {
        return FIGURES.charAt(type);
    }

    private List<AttributedString> draw() {
        canvas.fill(0, 0, layout.boardColumns(), 2 * layout.boardRows(), Palette.FRAME);
        for (int row = 0; row < 8; row++) {
            for (int column = 0; column < 8; column++) {
                drawSquare(scene.looks().diagram().squareAt(row, column), left(column), top(row));
            }
        }
        for (int index = 0; index < 8 && scene.looks().coordinates(); index++) {
            String name = Square.name(scene.looks().diagram().squareAt(index, index));
            canvas.write(left(index) + width / 2, 2 * layout.boardRows() - 1, name.charAt(0), Palette.LABEL);
            canvas.write(Layout.FRAME_COLUMNS / 2, top(index) + height / 2, name.charAt(1), Palette.LABEL);
        }
        return canvas.lines();
    }

    private void drawSquare(int square, int left, int top) {
        canvas.fill(left, top, width, height, tint(square).color(Bitboards.contains(Bitboards.LIGHT_SQUARES, square)));
        Integer promotion = selection.promotions().get(square);
        int piece =
                promotion == null ? board.pieceAt(square) : Piece.of(board.sideToMove(), Move.promotionType(promotion));
        if (piece != Piece.NONE) {
            drawPiece(piece, left, top);
        } else if (Bitboards.contains(targets, square)) {
            canvas.write(left + width / 2, top + height / 2, DOT, Palette.TARGET_DOT);
        }
    }

    private Tint tint(int square) {
        int last = scene.position().lastMove();
        if (selection.promotions().containsKey(square)) {
            return Tint.CHOICE;
        }
        if (square == selection.origin() && selection.promotions().isEmpty()) {
            return Tint.SELECTED;
        }
        if (Bitboards.contains(targets, square)) {
            return Tint.TARGET;
        }
        if (Bitboards.contains(scene.looks().warned(), square)) {
            return Tint.WARNING;
        }
        if (board.inCheck() && square == board.kingSquare(board.sideToMove())) {
            return Tint.CHECK;
        }
        boolean justUsed = last != Move.NONE && (square == Move.from(last) || square == Castling.standardTarget(last));
        Tint plain = Sprites.of(Piece.KING, height).isPresent() ? Tint.PLAIN : Tint.PLAIN_UNDER_FIGURES;
        return justUsed ? Tint.LAST_MOVE : plain;
    }

    private void drawPiece(int piece, int left, int top) {
        boolean isWhite = Piece.color(piece) == Color.WHITE;
        int body = isWhite ? Palette.WHITE_PIECE : Palette.BLACK_PIECE;
        Optional<List<String>> sprite = Sprites.of(Piece.type(piece), height);
        if (sprite.isEmpty()) {
            canvas.write(left + width / 2, top + height / 2, figure(Piece.type(piece)), body);
            return;
        }
        List<String> rows = sprite.get();
        int shade = isWhite ? Palette.WHITE_PIECE_SHADE : Palette.BLACK_PIECE_SHADE;
        int spriteLeft = left + (width - rows.get(0).length()) / 2;
        int spriteTop = top + (height - rows.size() + 1) / 2;
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                char pixel = rows.get(y).charAt(x);
                if (pixel != '.') {
                    canvas.fill(spriteLeft + x, spriteTop + y, 1, 1, pixel == '+' ? shade : body);
                }
            }
        }
    }

    private int left(int column) {
        return Layout.FRAME_COLUMNS + column * width;
    }

    private int top(int row) {
        return layout.topPixel() + row * height;
    }
}
