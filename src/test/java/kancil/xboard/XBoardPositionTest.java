package kancil.xboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import kancil.board.Square;
import kancil.support.Cases;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class XBoardPositionTest extends XBoardFixture {
    @ParameterizedTest
    @MethodSource("kancil.support.Cases#refused")
    void refusesAPositionUntilTheNextIsGiven(String fen, String reason) {
        assertThat(answer("new; force; setboard " + fen))
                .startsWith("tellusererror Illegal position")
                .contains(reason);
        assertThat(answers("usermove e2e4; go; black; go; analyze; exit"))
                .containsExactly(
                        "Illegal move: e2e4",
                        "Error (no position): go",
                        "Error (no position): go",
                        "Error (no position): analysis");
        assertThat(answer("new; sd 1; e2e4")).matches(BLACK_MOVES_FIRST);
    }

    @Test
    void aPositionTooLongToReadIsRefused() {
        xboard.frontEnd().handleLost("setboard 8/8", "too long");
        assertThat(answers("go"))
                .containsExactly("tellusererror Illegal position: too long", "Error (no position): go");
    }

    @ParameterizedTest
    @MethodSource("kancil.support.Cases#playable")
    void dropsStaleFlags(String fen, int moves) {
        xboard.send("force; setboard " + fen);
        long targets = IntStream.range(0, Square.COUNT)
                .mapToObj(square -> answer("lift " + Square.name(square)))
                .flatMapToInt(String::chars)
                .filter(Character::isUpperCase)
                .count();
        assertThat(targets).isEqualTo(moves);
    }

    @ParameterizedTest
    @ValueSource(strings = {Cases.MOST_MOVES, Cases.IMPOSSIBLY_MANY_MOVES, Cases.MATE_ON_THE_FIFTIETH_MOVE})
    void findsTheMate(String fen) {
        assertThat(answers("setboard " + fen + "; sd 3; post; go"))
                .anyMatch(line -> line.startsWith("3 100001 "))
                .doesNotContain("offer draw")
                .endsWith("1-0 {White mates}");
    }

    @Test
    void playsOnSoundlyWhenNobodyHasClaimedTheDraw() {
        assertThat(answer("setboard " + Cases.UNCLAIMED_DRAW + "; sd 6; go"))
                .contains("move ")
                .doesNotContain("f8f1", "f8f2");
    }

    @Test
    void followsAVeryLongGameWithoutClaiming() {
        assertThat(answer("force; " + Cases.KNIGHT_DANCE.repeat(1500).replace(" ", "; ") + "e2e4; sd 4; go"))
                .matches(BLACK_MOVES_FIRST);
    }

    @Test
    void answersMateAndStalemateWithTheResult() {
        assertThat(answer("setboard " + Cases.MATED + "; go")).isEqualTo("1-0 {White mates}");
        assertThat(answer("setboard " + Cases.STALEMATED + "; go")).isEqualTo("1/2-1/2 {Stalemate}");
    }

    @Test
    void anEnPassantCaptureThatIsIllegalDoesNotMakeAnotherPosition() {
        xboard.send("force; setboard " + Cases.PINNED_EN_PASSANT + "; e2e4; a4a5; e1d1; a5a4; d1e1; a4a5; e1d1; a5a4");
        assertThat(answer("playother; d1e1")).isEqualTo("1/2-1/2 {Threefold repetition}");
    }

    @ParameterizedTest
    @CsvSource({
        "usermove e2e5, Illegal move: e2e5",
        "e2e5, Illegal move: e2e5",
        "usermove P@h3, Illegal move: P@h3",
        "undo, Error (no move to take back): undo",
        "exclude e2e5, Error (not a legal move): exclude e2e5",
        "castle long, Error (unknown command): castle long",
    })
    void refusesAMoveAndTheGameStands(String command, String refusal) {
        assertThat(answer("force; " + command)).isEqualTo(refusal);
        assertThat(answer("sd 1; go")).matches(WHITE_MOVES_FIRST);
    }

    @Test
    void readsSanAndTheNullMove() {
        assertThat(answer("force; Nf3; @@@@; d3; @@@@; Nd2; Nbd2; lift d7"))
                .isEqualTo("Error (ambiguous move): Nd2\nhighlight 8/8/3Y4/3Y4/8/8/8/8");
        assertThat(answer("setboard 4k3/8/8/8/8/8/4R3/4K3 b; @@@@")).isEqualTo("Illegal move: @@@@");
    }

    @Test
    void undoTakesBackOneMoveAndRemoveTwo() {
        assertThat(answer("force; e2e4; e7e5; undo; sd 1; go")).matches(BLACK_MOVES_FIRST);
        assertThat(answer("remove; e2e4")).matches(BLACK_MOVES_FIRST);
    }

    @Test
    void spellsCastlingAsTheVariantSays() {
        String position = "force; setboard " + Cases.CASTLING + "; sd 1; exclude all; include O-O; go";
        assertThat(answer("new; variant fischerandom; " + position)).isEqualTo("move O-O");
        assertThat(answer("new; " + position)).isEqualTo("move e1g1");
    }

    @Test
    void castlesInChess960() {
        xboard.send("new; variant fischerandom; force; b2b3; setboard 1r1k3r/8/8/8/8/8/8/R4KR1 b GAhb - 0 1");
        assertThat(answer("lift d8")).isEqualTo("highlight 1YY1Y3/2YYY3/8/8/8/8/8/8");
        assertThat(answer("usermove O-O-O; usermove O-O; lift c8")).isEqualTo("highlight 1Y6/1YYY4/8/8/8/8/8/8");
    }

    @Test
    void doesNotPlayAnotherVariantAsChess() {
        assertThat(answers("new; variant atomic; e2e4"))
                .containsExactly("Error (unsupported variant): variant atomic", "Illegal move: e2e4");
    }

    @Test
    void editKeepsTheSideToMoveAndInfersCastling() {
        xboard.send("new; force; a2a3; edit; #; Ke1; Qd4; xd4; c; Ke8; Rh8; Rb8; .");
        assertThat(answer("lift e8")).isEqualTo("highlight 3Y1YY1/3YYY2/8/8/8/8/8/8");
        assertThat(answer("undo")).startsWith("Error (no move");
    }

    @Test
    void anEditedPositionCanBeMended() {
        assertThat(answer("force; edit; #; Ke1; Re2; c; Ke8; .")).contains("the side not to move is in check");
        assertThat(answer("black; sd 1; go")).startsWith("move e8");
        assertThat(answer("force; edit; xe1; .")).contains("no white king");
        assertThat(answer("edit; Ka1; .; go")).startsWith("move ");
    }

    @Test
    void theOldColourIdiomLosesNothing() {
        xboard.send("force; setboard 4k3/8/8/8/3p4/8/4P3/4K3 w; e2e4; white; time 6000; otim 6000; black; force");
        assertThat(answer("lift d4")).isEqualTo("highlight 8/8/8/8/8/3YR3/8/8");
        assertThat(answer("new; sd 1; black; e7e5")).matches(WHITE_MOVES_FIRST);
    }

    @Test
    void marksPromotionsAndNothingForAnEmptySquare() {
        assertThat(answers("force; setboard 1n2k3/P7/8/8/8/8/8/4K3 w; lift a7; hover b8; put a8; lift d4"))
                .containsExactly("highlight MM6/8/8/8/8/8/8/8", "highlight 8/8/8/8/8/8/8/8");
    }

    @Test
    void saysWhyATurnCannotBeGivenUnlessItIsGivenBack() {
        assertThat(answer("force; e2e4; f7f5; d1h5; white; time 6000; otim 6000; black; force"))
                .isEmpty();
        assertThat(answer("white; go"))
                .startsWith("tellusererror Illegal position")
                .contains("the side not to move is in check")
                .endsWith("Error (no position): go");
    }
}
