package kancil.study.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.engine.Engine;
import kancil.notation.San;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnMove;
import kancil.search.Score;
import kancil.study.tactics.Reason;

/** Reads a review back from an annotated game. */
final class RemarkReader {
    private final PgnGame game;
    private final List<PgnMove> moves;
    private final Board board;

    /** A game that has only scores gets its verdicts from them. In any other, the marks are the verdicts. */
    private final boolean isMarked;

    private RemarkReader(PgnGame game) {
        this.game = game;
        moves = game.mainLine().moves();
        board = game.startingBoard();
        isMarked = game.tag(Remarks.ANNOTATOR_TAG).orElse("").contains(Engine.NAME)
                || moves.stream().anyMatch(move -> Remarks.mark(move).isPresent());
    }

    static Optional<GameReview> read(PgnGame game) {
        RemarkReader reader = new RemarkReader(game);
        List<MoveReview> reviews = new ArrayList<>();
        for (PgnMove move : reader.moves) {
            reviews.add(reader.review(move));
        }
        if (reviews.stream().flatMap(move -> move.after().stream()).allMatch(Eval::isCheckmate)) {
            return Optional.empty();
        }
        GameReview counted = GameReview.of(reviews);
        return Optional.of(
                new GameReview(reviews, reader.rated(counted, Color.WHITE), reader.rated(counted, Color.BLACK)));
    }

    /** Reads the next move's remarks, and makes the move. */
    private MoveReview review(PgnMove move) {
        int color = board.sideToMove();
        boolean hadChoice = move.move() != Move.NONE && board.legalMoves().length > 1;
        List<Integer> bestLine = bestLine(move);
        Optional<Eval> before = evalHere();
        board.makeOrPass(move.move());
        Optional<Eval> after = evalHere();

        boolean isScored = hadChoice && before.isPresent() && after.isPresent();
        OptionalDouble loss =
                isScored ? OptionalDouble.of(Verdict.loss(before.get(), after.get())) : OptionalDouble.empty();
        Optional<Verdict> verdict = isScored && !isMarked ? Verdict.of(before.get(), after.get()) : marked(move);
        Optional<Reason> reason = Remarks.find(Remarks.OURS, move)
                .map(remark -> remark.group(3))
                .map(sentence -> new Reason(sentence.replaceAll("\\s+", " "), Set.of(), List.of()));
        return new MoveReview(move.move(), color, before, after, loss, verdict, bestLine, reason);
    }

    /** Finds the score of the present position, on the move that led to it or on the next. */
    private Optional<Eval> evalHere() {
        if (board.inCheck() && board.legalMoves().length == 0) {
            return Optional.of(new Eval(Score.mateIn(0), board.sideToMove()));
        }
        int ply = board.ply();
        Optional<PgnMove> last = ply > 0 ? Optional.of(moves.get(ply - 1)) : Optional.empty();
        Optional<PgnMove> next = ply < moves.size() ? Optional.of(moves.get(ply)) : Optional.empty();
        return last.flatMap(move -> Remarks.find(Remarks.EVAL, move))
                .map(eval -> eval.group(1))
                .or(() -> last.flatMap(move -> lichessScore(move, 2)))
                .or(() -> next.flatMap(move -> lichessScore(move, 1)))
                .map(text -> Eval.parse(text, board.sideToMove()));
    }

    // "Mate in 3" does not say for whom.
    private static Optional<String> lichessScore(PgnMove move, int group) {
        return Remarks.find(Remarks.LICHESS_SCORES, move)
                .map(scores -> scores.group(group))
                .filter(text -> text.matches(Eval.FORM));
    }

    private static Optional<Verdict> marked(PgnMove move) {
        return Remarks.mark(move)
                .flatMap(glyph -> Stream.of(Verdict.values())
                        .filter(verdict -> verdict.glyph() == glyph)
                        .findFirst());
    }

    private List<Integer> bestLine(PgnMove move) {
        Optional<String> best = Remarks.find(Remarks.OURS, move)
                .or(() -> Remarks.find(Remarks.LICHESS_VERDICT, move))
                .map(remark -> remark.group(2));
        // Without words, the first side line of a bad move is taken for the better one.
        boolean takesAny = best.isEmpty() && marked(move).filter(Verdict::isBad).isPresent();
        return move.variations().stream()
                .map(line -> line.moves().stream().map(PgnMove::move).toList())
                .filter(line ->
                        !line.isEmpty() && (takesAny || best.equals(Optional.of(San.format(board, line.get(0))))))
                .findFirst()
                .orElse(List.of());
    }

    // The tag knows more than the scores do: the first move's loss, and which moves were the engine's own choice.
    private Performance rated(GameReview review, int color) {
        Performance counted = review.performance(color);
        return game.tag(Remarks.accuracyTag(color))
                .filter(percent -> percent.matches("100(\\.0+)?|\\d\\d?(\\.\\d+)?"))
                .map(percent -> counted.withAccuracy(Double.parseDouble(percent)))
                .orElse(counted);
    }
}
