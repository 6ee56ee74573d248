package kancil.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import kancil.board.Board;
import kancil.board.Color;
import kancil.notation.Fen;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;
import kancil.support.RandomTrees;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTreeTest {
    @Test
    void aRandomlyEditedTreeIsTheSameAfterSavingAndLoading() throws IOException {
        for (int seed = 0; seed < 200; seed++) {
            GameTree game = RandomTrees.edited(seed);
            byte[] saved = PgnWriter.format(game.record()).getBytes(UTF_8);

            try (PgnReader reader = new PgnReader(new ByteArrayInputStream(saved), "tree", problem -> {})) {
                assertThat(RandomTrees.outline(new GameTree(reader.next())))
                        .as("seed %d", seed)
                        .isEqualTo(RandomTrees.outline(game));
            }
            Board walked = Board.standard();
            game.currentLine().subList(1, game.cursor().ply() + 1).forEach(node -> walked.make(node.move()));
            assertThat(game.board().key()).as("seed %d", seed).isEqualTo(walked.key());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "8/6k1/3b4/8/2R5/5K2/8/8, 1/2-1/2",
        "8/6k1/3b4/8/2P5/5K2/8/8, 0-1",
        "8/6k1/3n4/8/2R5/5K2/8/8, 0-1",
        "8/6k1/3n4/8/2Q5/5K2/8/8, 1/2-1/2",
        "8/6k1/3p4/8/8/5K2/8/8, 0-1",
        "8/6k1/8/8/2R5/5K2/8/8, 1/2-1/2"
    })
    void aFallenFlagLosesOnlyToMenThatCanMate(String placement, String score) {
        assertThat(GameResult.flagFall(Fen.parse(placement + " w - - 0 1"), Color.WHITE)
                        .score())
                .isEqualTo(score);
    }
}
