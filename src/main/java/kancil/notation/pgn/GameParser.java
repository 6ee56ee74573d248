package kancil.notation.pgn;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import kancil.board.Board;
import kancil.board.Setup;
import kancil.board.StartPositions;
import kancil.notation.Excerpt;
import kancil.notation.Fen;
import kancil.notation.MoveException;
import kancil.notation.NotationException;
import kancil.notation.PieceLetters;
import kancil.notation.Variant;
import kancil.notation.pgn.Lexer.Token;
import org.jspecify.annotations.Nullable;

/** Takes the tokens of one game. After a fault it builds nothing more, but still finds where the game ends. */
final class GameParser {
    static final int MAX_TEXT_LENGTH = 10_000_000;
    static final int MAX_TAGS = 1000;
    static final int MAX_COMMENTS = 200_000;

    private static final int NOT_BROKEN = -1;
    private static final Setup STANDARD_START = StartPositions.standard();

    /** Why a game cannot be used, and where that showed. */
    record Fault(int line, String cause) {}

    private final Lexer lexer;
    private final Omissions omissions;
    private final PieceLetters language;
    private final Predicate<Board> isFarEnough;
    private final Map<String, PgnText> tags = new LinkedHashMap<>();
    private final List<PgnText> earlyComments = new ArrayList<>();
    private Variant variant = Variant.STANDARD;
    private Setup start = STANDARD_START;
    private @Nullable TreeBuilder tree;
    private @Nullable Fault fault;

    private String firstTagName = "";
    private boolean inMoveText;
    private boolean finished;
    private boolean isCut;
    private boolean afterNumber;
    private @Nullable Fault flaw;
    private @Nullable List<PgnText> heldComments;
    private int nesting;
    private int brokenNesting = NOT_BROKEN;
    private int lateKingMoves;
    private int mainLinePlies;
    private int lastLine;
    private int fenLine;
    private int textLength;
    private int commentCount;

    /** The moves after the main line's first position that {@code isFarEnough} are passed over. */
    GameParser(Lexer lexer, Omissions omissions, PieceLetters language, Predicate<Board> isFarEnough) {
        this.lexer = lexer;
        this.omissions = omissions;
        this.language = language;
        this.isFarEnough = isFarEnough;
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
        try {
            if (fault == null && !isLeftOut(token)) {
                build(token, lexer.text());
            }
        } catch (IllegalArgumentException cause) {
            fail(lastLine, cause);
        }
        afterNumber = token == Token.NUMBER;
    }

    /** Returns why some moves were left out of a game that is otherwise sound. */
    @Nullable
    Fault flaw() {
        return flaw;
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
                Objects.requireNonNullElse(heldComments, List.<PgnText>of()).forEach(this::comment);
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

    /** Passes over what follows a cut, or an illegal move that does not spoil the game. */
    private boolean isLeftOut(Token token) {
        if (token == Token.RESULT || token == Token.FAULT) {
            return false;
        }
        isCut = isCut || (token == Token.MOVE && nesting == 0 && isFarEnough.test(tree().board()));
        if (isCut) {
            lexer.skipPlainMoves();
            return true;
        }
        if (flaw != null && brokenNesting == 0 && token == Token.MOVE && (!isKingsMove() || ++lateKingMoves > 1)) {
            fault = flaw;
        }
        brokenNesting = nesting < brokenNesting ? NOT_BROKEN : brokenNesting;
        return brokenNesting != NOT_BROKEN;
    }

    /** A side line ends at an illegal move. So does a game whose kings were put in the centre of a sensor board. */
    private void move(String text) {
        try {
            tree().move(text);
        } catch (MoveException refused) {
            boolean isLastKingsMove = tree().moveCount() > 0 && isKingsMove();
            if (refused.kind() == MoveException.Kind.MALFORMED || (nesting == 0 && !isLastKingsMove)) {
                throw refused;
            }
            brokenNesting = nesting;
            flaw = nesting > 0 && flaw != null ? flaw : new Fault(lastLine, String.valueOf(refused.getMessage()));
        }
    }

    private boolean isKingsMove() {
        return language.namesKing(lexer.text());
    }

    /** After a double forfeit, 0-0 without a number is the result, unless more of the game follows it. */
    private boolean holdsBack(Token token, String text) {
        if (token == Token.COMMENT && heldComments != null) {
            return heldComments.add(lexer.copiedText());
        }
        List<PgnText> held = heldComments;
        heldComments = null;
        if (held != null) {
            tree().move(Tags.DOUBLE_FORFEIT);
            held.forEach(this::comment);
        }
        if (token == Token.MOVE && text.equals(Tags.DOUBLE_FORFEIT) && nesting == 0 && !afterNumber) {
            heldComments = PgnText.of(text).equals(tags.get(Tags.RESULT)) ? new ArrayList<>() : null;
        }
        return heldComments != null;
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
        textLength += text.length() + (token == Token.TAG ? lexer.tagName().length() : 0);
        if (textLength > MAX_TEXT_LENGTH) {
            throw new NotationException("a game has at most " + MAX_TEXT_LENGTH + " bytes of text");
        }
        if (holdsBack(token, text)) {
            return;
        }
        switch (token) {
            case TAG -> tag(lexer.tagName(), lexer.copiedText());
            case COMMENT -> comment(lexer.copiedText());
            case MOVE -> move(text);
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
        if (name.equals(Tags.RESULT)
                && Tags.result(value.toString()) == null
                && !Tags.isUnknown(value.toString())
                && !value.bytes.equals(Tags.DOUBLE_FORFEIT)) {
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
        if (tag != null && tag.bytes.equals(Tags.DOUBLE_FORFEIT) && result.equals(Tags.UNFINISHED)) {
            return;
        }
        if (finished && (tagged == null || tagged.equals(Tags.UNFINISHED))) {
            tags.put(Tags.RESULT, new PgnText(result));
        } else if (!result.equals(tagged) && !result.equals(Tags.UNFINISHED)) {
            omissions.note(lastLine, "the result " + Excerpt.of(result));
        }
    }

    // Made only when the tags are over, since Variant may follow FEN.
    private TreeBuilder tree() {
        if (tree == null) {
            tree = new TreeBuilder(startingBoard(), language);
            earlyComments.forEach(tree::comment);
        }
        return tree;
    }

    private Board startingBoard() {
        PgnText fen = tags.get(Tags.FEN);
        if (fen == null || fen.bytes.isBlank()) {
            PgnText name = tags.get(Tags.VARIANT);
            if (name != null && Tags.needsFen(name.toString())) {
                throw new NotationException("the variant " + Excerpt.of(name.toString()) + " needs a FEN tag");
            }
            return Board.of(start);
        }
        try {
            Board board = Fen.parse(fen.toString().replaceFirst(";\\s*$", ""), variant);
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
