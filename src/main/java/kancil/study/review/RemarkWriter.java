package kancil.study.review;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.board.Color;
import kancil.engine.Engine;
import kancil.notation.San;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnLine;
import kancil.notation.pgn.PgnMove;
import kancil.notation.pgn.PgnText;

/** Writes a review into its game, beside what people have written there. */
final class RemarkWriter {
    private static final Pattern OUTDATED = Pattern.compile(
            Stream.of(Remarks.EVAL, Remarks.OURS, Remarks.ONLY_MOVE, Remarks.LICHESS_SCORES, Remarks.LICHESS_VERDICT)
                    .map(Pattern::pattern)
                    .collect(Collectors.joining("|")));
    private static final Pattern SCORE = Pattern.compile("[-+]\\d+\\.\\d\\d|#-?\\d+");
    private static final int BETTER_LINE_PLIES = 8;

    private RemarkWriter() {}

    static PgnGame write(GameReview review, PgnGame game) {
        List<PgnMove> moves = new ArrayList<>();
        Board board = game.startingBoard();
        for (PgnMove move : game.mainLine().moves()) {
            moves.add(remarked(cleared(move, board), review.moves().get(moves.size()), board));
            board.makeOrPass(move.move());
        }
        PgnGame written = signed(game.withMainLine(new PgnLine(game.mainLine().comments(), moves)));
        for (int color = 0; color < Color.COUNT; color++) {
            Optional<String> accuracy = review.performance(color).accuracyText();
            if (accuracy.isPresent()) {
                written = written.withTag(Remarks.accuracyTag(color), accuracy.get());
            }
        }
        return written;
    }

    private static PgnGame signed(PgnGame game) {
        PgnText earlier = game.tags().getOrDefault(Remarks.ANNOTATOR_TAG, PgnText.of(""));
        String names = earlier.toString();
        if (names.contains(Engine.NAME)) {
            return game;
        }
        boolean isUnknown = names.isBlank() || names.equals("?");
        List<PgnText> all = isUnknown ? List.of(PgnText.of(Engine.NAME)) : List.of(earlier, PgnText.of(Engine.NAME));
        Map<String, PgnText> tags = new LinkedHashMap<>(game.tags());
        tags.put(Remarks.ANNOTATOR_TAG, PgnText.joined(all, ", ").get(0));
        return new PgnGame(tags, game.variant(), game.start(), game.mainLine());
    }

    /** Drops an earlier score, lichess's verdict with its mark, and ours with its mark and line. */
    private static PgnMove cleared(PgnMove move, Board board) {
        List<Integer> glyphs = new ArrayList<>(move.nags());
        Remarks.ourVerdict(move).ifPresent(verdict -> glyphs.removeIf(glyph -> glyph == verdict.glyph()));
        if (Remarks.find(Remarks.LICHESS_VERDICT, move).isPresent()) {
            Remarks.mark(move).ifPresent(glyphs::remove);
        }
        List<PgnLine> variations = new ArrayList<>(move.variations());
        Remarks.find(Remarks.OURS, move)
                .ifPresent(remark -> variations.removeIf(line -> isOurs(line)
                        && San.format(board, line.moves().get(0).move()).equals(remark.group(2))));
        List<PgnText> comments = move.comments().stream()
                .map(comment -> comment.without(OUTDATED))
                .filter(comment -> !comment.isEmpty())
                .toList();
        return new PgnMove(move.move(), glyphs, comments, variations);
    }

    private static PgnMove remarked(PgnMove move, MoveReview review, Board board) {
        PgnMove marked = review.verdict()
                .filter(verdict -> Remarks.mark(move).isEmpty())
                .map(verdict -> move.plusNag(verdict.glyph()))
                .orElse(move);
        List<PgnText> comments = new ArrayList<>();
        review.after()
                .filter(eval -> !eval.isCheckmate())
                .ifPresent(eval ->
                        comments.add(PgnText.of("[%eval " + eval.toString().replace("+", "") + "]")));
        comments.addAll(move.comments());
        review.verdict()
                .flatMap(verdict -> words(verdict, review, Remarks.mark(move).isEmpty(), board))
                .ifPresent(words -> comments.add(PgnText.of(words)));
        // One comment, since some programs run several together.
        PgnMove noted = new PgnMove(move.move(), marked.nags(), PgnText.joined(comments, " "), move.variations());

        boolean isShown = move.variations().stream()
                .flatMap(variation -> variation.moves().stream().limit(1))
                .anyMatch(first -> first.move() == review.bestMove());
        return review.before()
                .filter(eval -> review.isBad() && !review.bestLine().isEmpty() && !isShown)
                .map(eval -> noted.plusVariation(variation(review.bestLine(), eval.toString())))
                .orElse(noted);
    }

    /** A person's mark stays, so the grade is named only where the mark is ours. */
    private static Optional<String> words(Verdict verdict, MoveReview review, boolean isOurMark, Board board) {
        if (!verdict.isBad()) {
            return isOurMark ? Optional.of("Kancil: only move.") : Optional.empty();
        }
        String grade = isOurMark ? verdict.word() + ", " : "";
        String reason = review.reason().map(why -> ". " + why.sentence()).orElse("");
        return review.bestLine().stream()
                .findFirst()
                .map(best -> "Kancil: " + grade + "best was " + San.format(board, best) + reason);
    }

    private static PgnLine variation(List<Integer> line, String score) {
        List<PgnMove> moves = line.stream()
                .limit(BETTER_LINE_PLIES)
                .map(PgnMove::of)
                .collect(Collectors.toCollection(ArrayList::new));
        moves.add(moves.remove(moves.size() - 1).plusComment(score));
        return new PgnLine(List.of(), moves);
    }

    // A line of ours that someone has added to is theirs.
    private static boolean isOurs(PgnLine line) {
        List<Integer> moves = line.moves().stream().map(PgnMove::move).toList();
        return line.moves().stream()
                .flatMap(move -> move.comments().stream())
                .limit(1)
                .map(PgnText::toString)
                .anyMatch(score -> SCORE.matcher(score).matches() && line.equals(variation(moves, score)));
    }
}
