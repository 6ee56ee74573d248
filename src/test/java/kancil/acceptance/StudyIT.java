package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import kancil.board.Board;
import kancil.game.GameTree;
import kancil.io.InputFile;
import kancil.notation.Dialect;
import kancil.notation.San;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;
import kancil.study.opening.OpeningName;
import kancil.study.opening.OpeningNames;
import kancil.study.practice.Attempt;
import kancil.study.practice.Card;
import kancil.study.practice.CardExercise;
import kancil.study.practice.Exercise;
import kancil.study.practice.ProgressStore;
import kancil.study.puzzle.RatedPuzzles;
import kancil.support.Acceptance;
import kancil.support.RandomTrees;
import kancil.support.TestCalendar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The review board's and the practice's parts, against lichess's data and python-chess. */
class StudyIT {
    @TempDir
    Path folder;

    @Test
    void pythonChessReadsAnEditedTreeAsTheSame() throws Exception {
        List<GameTree> trees =
                LongStream.range(0, 200).mapToObj(RandomTrees::edited).toList();
        String judge = """
                import sys, chess.pgn
                def outline(node):
                    comment = " ".join(node.comment.split())
                    return f"<{comment}>[" + ",".join(child.uci() + outline(child) for child in node.variations) + "]"
                while game := chess.pgn.read_game(sys.stdin):
                    print(outline(game))
                """;
        String games =
                trees.stream().map(tree -> PgnWriter.format(tree.record())).collect(Collectors.joining());

        assertThat(Acceptance.run(List.of(Acceptance.python(), "-c", judge), games)
                        .out()
                        .lines())
                .containsExactlyElementsOf(
                        trees.stream().map(RandomTrees::outline).toList());
    }

    @Test
    void openingNamesAgreeWithTheGamesOwnTags() throws IOException {
        List<String> differences = new ArrayList<>();
        int games = 0;
        try (PgnReader reader = PgnReader.open(Acceptance.data("lichess/analysed.pgn"), differences::add)) {
            for (PgnGame game = reader.next(); game != null; game = reader.next(), games++) {
                Optional<String> ours = OpeningNames.of(game.finalBoard()).map(OpeningName::name);
                if (!ours.equals(game.tag("Opening"))) {
                    differences.add(ours + " for " + game.tag("Opening"));
                }
            }
        }

        assertThat(games).isEqualTo(400);
        assertThat(differences).hasSizeLessThanOrEqualTo(games / 20);
    }

    @Test
    void everyPuzzleIsSolvedByItsSolutionOrAnotherMateAndMissedByAWrongMove() throws IOException {
        List<String> rows = Files.readAllLines(Acceptance.data("lichess/puzzles.csv"));
        int otherMates = 0;
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split(",");
            Card card = new Card(Card.Kind.PUZZLE, cells[0], "", cells[1], cells[2], 0, 0, List.of());
            List<Integer> solution = card.solution();
            Board beforeLast = card.board();
            solution.subList(0, solution.size() - 1).forEach(beforeLast::make);
            for (int last : beforeLast.legalMoves()) {
                boolean isOtherMate = last != solution.get(solution.size() - 1)
                        && San.format(beforeLast, last).endsWith("#");
                boolean isRight = isOtherMate || last == solution.get(solution.size() - 1);
                assertThat(endOf(card, last)).as(row).isEqualTo(isRight ? Attempt.State.SOLVED : Attempt.State.MISSED);
                otherMates += isOtherMate ? 1 : 0;
            }
        }

        assertThat(rows).hasSize(8001);
        assertThat(otherMates).isPositive();
    }

    @Test
    void theWholeSampleIsReadAndAskedOnceEach() throws IOException {
        List<String> problems = new ArrayList<>();
        ProgressStore store = new ProgressStore(folder.resolve("progress.txt"), new TestCalendar(), problems::add);
        InputFile file = InputFile.of(Acceptance.data("lichess/puzzles.csv"));
        Exercise.Source source = new RatedPuzzles(
                Optional.of(file),
                Dialect.STANDARD,
                Optional.of("skewer"),
                store,
                new SplittableRandom(1),
                problems::add);

        long asked = 0;
        while (source.next().isPresent()) {
            asked++;
        }

        assertThat(problems).isEmpty();
        assertThat(asked)
                .isEqualTo(Files.readAllLines(file.file().orElseThrow()).stream()
                        .filter(row -> row.contains("skewer"))
                        .count());
    }

    /** Plays a puzzle's solution, but with this last move. */
    private static Attempt.State endOf(Card card, int last) throws IOException {
        Attempt attempt = new Attempt(CardExercise.ofPuzzle(card), (answered, grade) -> {});
        List<Integer> solution = card.solution();
        for (int ply = 0; ply + 1 < solution.size(); ply += 2) {
            assertThat(attempt.play(solution.get(ply))).isEqualTo(solution.get(ply + 1));
        }
        attempt.play(last);
        return attempt.state();
    }
}
