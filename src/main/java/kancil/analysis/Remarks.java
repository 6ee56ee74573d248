package kancil.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kancil.board.Board;
import kancil.notation.San;
import kancil.notation.pgn.PgnLine;
import kancil.notation.pgn.PgnMove;
import kancil.notation.pgn.PgnText;
import kancil.search.Line;
import kancil.search.Score;

/** Writes the engine's findings on a move, beside what others have written there. */
final class Remarks {
    private static final Pattern OUTDATED =
            Pattern.compile("\\[%eval\\s[^\\]]*+\\]|Kancil:\\s++\\w++,\\s++best\\s++was\\s++\\S++");
    private static final int BETTER_LINE_PLIES = 8;

    /** Glyphs from 1 to this one judge the move, and a move has room for one judgement. */
    private static final int LAST_JUDGING_GLYPH = 6;

    private Remarks() {}

    /** Drops an earlier score and an earlier verdict of ours. */
    static PgnMove cleared(PgnMove move) {
        List<PgnText> comments = move.comments().stream()
                .map(comment -> comment.without(OUTDATED))
                .filter(comment -> !comment.isEmpty())
                .toList();
        return new PgnMove(move.move(), move.nags(), comments, move.variations());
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
        return isShown ? noted : noted.plusVariation(variation(better, board.sideToMove()));
    }

    private static PgnLine variation(Line line, int sideToMove) {
        List<PgnMove> moves = line.moves().stream()
                .limit(BETTER_LINE_PLIES)
                .map(PgnMove::of)
                .collect(Collectors.toCollection(ArrayList::new));
        moves.add(moves.remove(moves.size() - 1).plusComment(ScoreText.forWhite(line.score(), sideToMove)));
        return new PgnLine(List.of(), moves);
    }
}
