package kancil.uci;

import static kancil.support.Conversation.last;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kancil.board.Board;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.support.Cases;
import kancil.support.Conversation;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class UciPositionTest {
    @AutoClose
    private final Conversation uci = new Conversation(UciFrontEnd::new);

    @ParameterizedTest
    @MethodSource("kancil.support.Cases#refused")
    void refusesAPositionAndDoesNotSearchTheOneBefore(String fen, String reason) {
        uci.send("position startpos; position fen " + fen);
        assertThat(uci.await("info string")).contains(reason);
        assertThat(uci.send("go depth 1").upTo("bestmove"))
                .endsWith("info depth 0 score cp 0", "bestmove (none)")
                .noneMatch(line -> line.contains(" pv "));
        assertThat(uci.send("position startpos; go depth 1").await("bestmove")).matches("bestmove [a-h][12].*");
    }

    @ParameterizedTest
    @ValueSource(strings = {"e2e5", "e2", "e2e4q", "E2-E4"})
    void namesTheMoveThatItRefuses(String move) {
        assertThat(uci.send("position startpos moves " + move).await("info string"))
                .contains(move);
        assertThat(uci.send("go depth 1").await("bestmove")).isEqualTo("bestmove (none)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"position", "position startpos e2e4", "position moves e2e4"})
    void refusesACommandOfAnotherForm(String command) {
        assertThat(uci.send(command).await("info string")).contains("the form is");
        assertThat(uci.send("go depth 1").await("bestmove")).isEqualTo("bestmove (none)");
    }

    @Test
    void aPositionTooLongToReadIsRefused() {
        uci.frontEnd().handleLost("position startpos moves g1f3", "too long");
        assertThat(uci.send("go depth 1").upTo("bestmove"))
                .startsWith("info string too long")
                .endsWith("bestmove (none)");
    }

    @Test
    void theAnswerForARefusedPositionWaitsForItsTurnAndForTheStop() {
        uci.send("go depth 6; position fen none; go infinite");
        assertThat(uci.await("bestmove")).isNotEqualTo("bestmove (none)");
        assertThat(uci.send("isready").upTo("readyok")).noneMatch(line -> line.startsWith("bestmove"));
        assertThat(uci.send("stop").await("bestmove")).isEqualTo("bestmove (none)");
    }

    @ParameterizedTest
    @MethodSource("kancil.support.Cases#playable")
    void dropsStaleFlags(String fen, int moves) {
        assertThat(uci.send("position fen " + fen + " moves; go perft 1").await("Nodes"))
                .isEqualTo("Nodes searched: " + moves);
    }

    @ParameterizedTest
    @ValueSource(strings = {Cases.MOST_MOVES, Cases.IMPOSSIBLY_MANY_MOVES, Cases.MATE_ON_THE_FIFTIETH_MOVE})
    void findsTheMate(String fen) {
        List<String> lines = uci.send("position fen " + fen + "; go depth 3").upTo("bestmove");
        assertThat(lines.get(lines.size() - 2)).contains("score mate 1 ");
        assertThat(last(lines)).doesNotContain("ponder");
        Board after = play(Fen.parse(fen), last(lines));
        assertThat(after.inCheck()).isTrue();
        assertThat(after.legalMoves()).isEmpty();
    }

    @Test
    void playsOnSoundlyWhenNobodyHasClaimedTheDraw() {
        String answer = uci.send("position fen " + Cases.UNCLAIMED_DRAW + "; go depth 6")
                .await("bestmove");
        assertThat(answer.split(" ")[1]).isNotIn("(none)", "f8f1", "f8f2");
    }

    @Test
    void readsAVeryLongGame() {
        String answer = uci.send("position startpos moves " + Cases.KNIGHT_DANCE.repeat(1500) + "e2e4; go depth 4")
                .await("bestmove");
        assertThat(answer).matches("bestmove [a-h][78][a-h][56].*");
    }

    @Test
    void answersMateAndStalemateWithNoMove() {
        assertThat(uci.send("position fen " + Cases.MATED + "; go depth 5").upTo("bestmove"))
                .containsExactly("info depth 0 score mate 0", "bestmove (none)");
        assertThat(uci.send("position fen " + Cases.STALEMATED + "; go wtime 9 btime 9")
                        .upTo("bestmove"))
                .containsExactly("info depth 0 score cp 0", "bestmove (none)");
    }

    @Test
    void anEnPassantCaptureThatIsIllegalDoesNotMakeAnotherPosition() {
        String pushed = "position fen " + Cases.PINNED_EN_PASSANT + " moves e2e4";
        assertThat(uci.send(pushed + "; d").await("Key"))
                .isEqualTo(uci.send(pushed + " a4a5 e1d1 a5a4 d1e1; d").await("Key"));
    }

    @Test
    void spellsCastlingAsTheChess960OptionSays() {
        String castle = "position fen " + Cases.CASTLING + "; go depth 1 searchmoves e1h1";
        assertThat(uci.send("setoption name UCI_Chess960 value true; " + castle).await("bestmove"))
                .startsWith("bestmove e1h1");
        assertThat(uci.send("setoption name UCI_Chess960 value false; " + castle)
                        .await("bestmove"))
                .startsWith("bestmove e1g1");
    }

    @Test
    void readsDoubleChess960InBothSpellings() {
        uci.send("setoption name UCI_Chess960 value true");
        for (String rights : List.of("KQkq", "GAhb")) {
            uci.send("position fen 1r1k3r/8/8/8/8/8/8/R4KR1 w " + rights + " - 0 1 moves f1g1; d");
            assertThat(uci.await("Fen")).isEqualTo("Fen: 1r1k3r/8/8/8/8/8/8/R4RK1 b hb - 1 1");
        }
    }

    @Test
    void aNullMovePassesTheTurn() {
        assertThat(uci.send("position startpos moves 0000; d").await("Fen")).contains(" b KQkq ");
    }

    private static Board play(Board board, String bestMoveLine) {
        board.make(CoordinateMoves.parse(board, bestMoveLine.split(" ")[1]));
        return board;
    }
}
