package kancil.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import kancil.search.Limits;
import kancil.study.practice.Card;
import org.junit.jupiter.api.Test;

/** A floor under the strength of the search and the network together, which an intended change should not break. */
class TacticsTest {
    private static final int PUZZLES = 200;
    private static final int NODES = 2000;
    private static final int LEAST_SOLVED = 174;

    @Test
    void aShortSearchSolvesEnoughOfTheHardestBuiltInPuzzles() throws IOException {
        List<Card> hardest = Files.readAllLines(Path.of("src/main/resources/kancil/study/puzzle/puzzles.csv")).stream()
                .skip(1)
                .map(row -> row.split(","))
                .map(cells -> new Card(
                        Card.Kind.PUZZLE, cells[0], "", cells[1], cells[2], Integer.parseInt(cells[3]), 0, List.of()))
                .sorted(Comparator.comparingInt(Card::rating).reversed())
                .limit(PUZZLES)
                .toList();

        try (Engine engine = new Engine(notice -> {})) {
            engine.setValue(Options.HASH, 1);
            long solved =
                    hardest.stream().filter(puzzle -> solves(engine, puzzle)).count();
            assertThat(solved).isGreaterThanOrEqualTo(LEAST_SOLVED);
        }
    }

    private static boolean solves(Engine engine, Card puzzle) {
        engine.newGame();
        return engine.search(puzzle.board(), Limits.NONE.withNodes(NODES)).bestMove()
                == puzzle.solution().get(0);
    }
}
