package kancil.notation.pgn;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kancil.board.Board;
import kancil.board.Setup;
import kancil.board.StartPositions;
import kancil.notation.Excerpt;
import kancil.notation.Fen;
import kancil.notation.NotationException;
import kancil.notation.Variant;
import kancil.notation.pgn.Lexer.Token;
import org.jspecify.annotations.Nullable;

/** Takes the tokens of one game. After a fault it builds nothing more, but still finds where the game ends. */
final class GameParser {
    static final int MAX_TEXT_LENGTH = 10_000_000;
    static final int MAX_TAGS = 1000;
    static final int MAX_COMMENTS = 200_000;

    private static final Setup STANDARD_START = StartPositions.standard();

    /** Why a game cannot be used, and where that showed. */
    record Fault(int line, String cause) {}

    private final Lexer lexer;
    private final Omissions omissions;
    private final int maxPlies;
    private final Map<String, PgnText> tags = new LinkedHashMap<>();
    private final List<PgnText> earlyComments = new ArrayList<>();
    private Variant variant = Variant.STANDARD;
    private Setup start = STANDARD_START;
    private @Nullable TreeBuilder tree;
    private @Nullable Fault fault;

    private String firstTagName = "";
    private boolean inMoveText;
    private boolean finished;
    private int nesting;
    private int mainLinePlies;
    private int lastLine;
    private int fenLine;
    private int textLength;
    private int commentCount;

    GameParser(Lexer lexer, Omissions omissions, int maxPlies) {
        this.lexer = lexer;
        this.omissions = omissions;
        this.maxPlies = maxPlies;
    }

    /** Tells whether the lexer's present token lies past this game, which need not have a result or even moves. */
    boolean endsBefore(Token token) {
        if (finished) {
            return token != Token.COMMENT || lexer.lineNumber() != lastLine;
        }
        return switch (token) {
            case END -> true;
            case TAG -> inMoveText || lexer.tagName().equals(firstTagName);
            case BROKEN_TAG -> inMoveText;
            case NUMBER ->
                nesting == 0
                        && mainLinePlies > 1
                        && lexer.tokenStartsLine()
                        && lexer.text().equals("1");
            default -> false;
        };
    }

    void take(Token token) {
        lastLine = lexer.lineNumber();
        follow(token);
        if (mainLinePlies > maxPlies && token != Token.RESULT && token != Token.FAULT) {
            lexer.skipPlainMoves();
        } else if (fault == null) {
            try {
                build(token, lexer.text());
            } catch (IllegalArgumentException cause) {
                fail(lastLine, cause);
            }
        }
    }

    /** Tells whether there was more than stray text, so that a person would count this as one of the file's games. */
    boolean isGame() {
        return !firstTagName.isEmpty() || (tree != null && tree.moveCount() > 0);
    }

    /** Returns the game, or null if there is none or it has a {@link #fault}. */
    @Nullable
    PgnGame finish() {
        if (fault == null && isGame()) {
            try {
                PgnLine mainLine = tree().finish();
                return new PgnGame(tags, variant, start, mainLine);
            } catch (IllegalArgumentException cause) {
                fail(lastLine, cause);
            }
        }
        return null;
    }

    @Nullable
    Fault fault() {
        return fault;
    }

    private void follow(Token token) {
        switch (token) {
            case TAG -> firstTagName = firstTagName.isEmpty() ? lexer.tagName() : firstTagName;
            case OPEN -> nesting++;
            case CLOSE -> nesting = Math.max(0, nesting - 1);
            case MOVE -> mainLinePlies += nesting == 0 ? 1 : 0;
            case RESULT -> finished = nesting == 0;
            default -> {}
        }
        inMoveText |= token != Token.TAG && token != Token.BROKEN_TAG && token != Token.COMMENT;
    }

    private void build(Token token, String text) {
        textLength += text.length();
        if (textLength > MAX_TEXT_LENGTH) {
            throw new NotationException("a game has at most " + MAX_TEXT_LENGTH + " bytes of text");
        }
        switch (token) {
            case TAG -> tag(lexer.tagName(), new PgnText(text));
            case COMMENT -> comment(new PgnText(text));
            case MOVE -> tree().move(text);
            case GLYPH -> tree().nag(Glyphs.parse(text));
            case OPEN -> tree().openVariation();
            case CLOSE -> tree().closeVariation();
            case RESULT -> result(text);
            case BROKEN_TAG, FAULT -> throw new NotationException(text);
            case NUMBER, END -> {}
        }
    }

    private void tag(String writtenName, PgnText value) {
        if (tags.size() == MAX_TAGS) {
            throw new NotationException("a game has at most " + MAX_TAGS + " tags");
        }
        String name = Tags.standardName(writtenName);
        PgnText earlier = tags.put(name, value);
        if (earlier != null && !earlier.equals(value)) {
            omissions.note(lastLine, "one of two " + name + " tags");
        }
        if (name.equals(Tags.RESULT) && Tags.result(value.toString()) == null && !Tags.isUnknown(value.toString())) {
            omissions.note(lastLine, "the result " + Excerpt.of(value.toString()));
        }
        if (name.equals(Tags.VARIANT)) {
            variant = Tags.variant(value.toString());
        } else if (name.equals(Tags.FEN)) {
            fenLine = lastLine;
        }
    }

    private void comment(PgnText comment) {
        if (++commentCount > MAX_COMMENTS) {
            throw new NotationException("a game has at most " + MAX_COMMENTS + " comments");
        }
        if (comment.isEmpty()) {
            return;
        }
        if (tree == null) {
            earlyComments.add(comment);
        } else {
            tree.comment(comment);
        }
    }

    // The Result tag is believed, unless it gives none.
    private void result(String result) {
        PgnText tag = tags.get(Tags.RESULT);
        String tagged = tag == null ? null : Tags.result(tag.toString());
        if (finished && (tagged == null || tagged.equals(Tags.UNFINISHED))) {
            tags.put(Tags.RESULT, new PgnText(result));
        } else if (!result.equals(tagged) && !result.equals(Tags.UNFINISHED)) {
            omissions.note(lastLine, "the result " + Excerpt.of(result));
        }
    }

    // Made only when the tags are over, since Variant may follow FEN.
    private TreeBuilder tree() {
        if (tree == null) {
            tree = new TreeBuilder(startingBoard());
            earlyComments.forEach(tree::comment);
        }
        return tree;
    }

    private Board startingBoard() {
        PgnText fen = tags.get(Tags.FEN);
        if (fen == null || fen.bytes.isBlank()) {
            return Board.of(start);
        }
        try {
            Board board = Fen.parse(fen.toString(), variant);
            start = board.setup();
            variant = Variant.neededBy(board) == Variant.CHESS960 ? Variant.CHESS960 : variant;
            return board;
        } catch (IllegalArgumentException cause) {
            fail(fenLine, cause);
            throw cause;
        }
    }

    private void fail(int line, IllegalArgumentException cause) {
        if (fault == null) {
            fault = new Fault(line, String.valueOf(cause.getMessage()));
        }
    }
}
