package kancil.study;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.notation.San;
import kancil.notation.pgn.PgnLine;
import kancil.notation.pgn.PgnMove;
import kancil.notation.pgn.PgnText;
import kancil.search.Line;
import kancil.search.Score;

/** Writes the engine's findings on a move, beside what others have written there. */
final class Remarks {
    private static final Pattern VERDICT = Pattern.compile("Kancil:\\s++(\\w++),\\s++best\\s++was\\s++(\\S++)");
    private static final Pattern OUTDATED = Pattern.compile("\\[%eval\\s[^\\[\\]]*+\\]|" + VERDICT.pattern());
    private static final Pattern SCORE = Pattern.compile("[-+]\\d+\\.\\d\\d|#-?\\d+");
    private static final int BETTER_LINE_PLIES = 8;

    /** Glyphs from 1 to this one judge the move, and a move has room for one judgement. */
    private static final int LAST_JUDGING_GLYPH = 6;

    private Remarks() {}

    /** Drops an earlier score, and our earlier verdict with its mark and line, from a move played on {@code board}. */
    static PgnMove cleared(PgnMove move, Board board) {
        List<Integer> glyphs = new ArrayList<>(move.nags());
        List<PgnLine> variations = new ArrayList<>(move.variations());
        move.comments().stream()
                .flatMap(comment -> VERDICT.matcher(comment.toString()).results())
                .forEach(verdict -> {
                    Stream.of(Fault.values())
                            .filter(fault -> fault.word().equals(verdict.group(1)))
                            .forEach(fault -> glyphs.removeIf(glyph -> glyph == fault.glyph()));
                    variations.removeIf(line -> isOurs(line)
                            && San.format(board, line.moves().get(0).move()).equals(verdict.group(2)));
                });
        List<PgnText> comments = move.comments().stream()
                .map(comment -> comment.without(OUTDATED))
                .filter(comment -> !comment.isEmpty())
                .toList();
        return new PgnMove(move.move(), glyphs, comments, variations);
    }

    /** Adds the score of the position after the move, unless that is mate. */
    static PgnMove withScore(PgnMove move, Score score, int sideToMove) {
        return score.equals(Score.mateIn(0))
                ? move
                : move.plusComment(
                        "[%eval " + ScoreText.forWhite(score, sideToMove).replace("+", "") + "]");
    }

    /** Adds the mark, the verdict and the better line to a move that was played on {@code board}. */
    static PgnMove withFault(PgnMove move, Fault fault, Board board, Line better) {
        int best = better.moves().get(0);
        PgnMove noted = move.plusComment("Kancil: " + fault.word() + ", best was " + San.format(board, best));
        if (move.nags().stream().noneMatch(glyph -> glyph >= 1 && glyph <= LAST_JUDGING_GLYPH)) {
            noted = noted.plusNag(fault.glyph());
        }
        boolean isShown = move.variations().stream()
                .flatMap(variation -> variation.moves().stream().limit(1))
                .anyMatch(first -> first.move() == best);
        String score = ScoreText.forWhite(better.score(), board.sideToMove());
        return isShown ? noted : noted.plusVariation(variation(better.moves(), score));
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
