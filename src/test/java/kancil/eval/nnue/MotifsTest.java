package kancil.eval.nnue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.notation.Fen;
import kancil.support.Positions;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The numbers are those of the format, which stored networks rely on. */
class MotifsTest {
    private static final Shape SHAPE = new Shape(128, 1, 1, 128, true, 0);
    private static final int FIRST_MOTIF = 8448;
    private static final int FIRST_SUMMARY = 12_544;

    @ParameterizedTest
    @CsvSource({
        "passed, 0, 1, k7/5p2/8/2P3P1/8/7p/8/K7 w, h3 c5",
        "free to advance, 1, 1, k3n3/8/1P3P2/8/7P/8/8/K7 w, h4 f6",
        "clear path, 2, 1, k3n3/8/1P3P2/8/6P1/8/7P/K7 w, h2",
        "outruns the king, 3, 1, k7/8/8/4PP2/8/8/7p/K7 w, h2 e5 f5",
        "phalanx, 4, 1, k7/8/8/8/2PP4/4P3/8/K7 w, c4 d4",
        "isolated, 5, 1, k7/6p1/8/8/2P4P/3P4/8/K7 w, h4 g7",
        "doubled, 6, 1, k7/6p1/6p1/8/2P5/8/2P5/K7 w, c2 g7",
        "rammed, 7, 1, k7/8/8/2p2n2/2P2P2/8/8/K7 w, c4 c5",
        "blockaded, 8, 1, k7/8/8/2p2n2/2P2P2/8/8/K7 w, f4",
        "lever, 9, 1, k7/8/8/3p4/8/8/2P3P1/K7 w, c2",
        "open file, 10, 2, k7/1p1p4/8/8/8/8/2P1P3/K2R1R2 w, f1 c2 e2 b7 d7",
        "half-open file, 12, 1, k7/1p1p4/8/8/8/8/2P1P3/K2R1R2 w, d1",
        "kickable, 13, 4, k7/8/8/3n4/8/8/2P5/K7 w, d5",
        "en prise, 17, 5, k7/8/2p5/3r4/7p/4N3/8/K6R w, d5 h4",
        "pinned, 22, 5, k6r/8/8/8/3b4/8/1N6/K1NN3q w, b2",
        "masks check, 27, 5, k7/8/8/8/N7/8/8/R1K5 w, a4"
    })
    void aMotifMarksItsPieces(String name, int firstKind, int kinds, String position, String squares) {
        Board board = Fen.parse(position + " - - 0 1");
        List<Integer> marked = ThreatInputsTest.inputs(SHAPE, board, Color.WHITE).stream()
                .map(input -> input - FIRST_MOTIF)
                .filter(input -> input >= 128 * firstKind && input < 128 * (firstKind + kinds))
                .toList();
        assertThat(marked.stream().map(input -> Square.name(input % 64)))
                .as(name)
                .containsExactlyInAnyOrder(squares.split(" "));
        assertThat(marked).allMatch(input -> input / 64 % 2 == Piece.color(board.pieceAt(input % 64)));
    }

    @Test
    void theSummariesAreThoseThatTheFormatDescribes() {
        // White has a safe check with the rook and attacks two weak squares; its knight is en prise.
        Board board = Fen.parse("6k1/5ppp/8/3p2N1/7b/8/1B6/K1R5 w - - 0 1");
        int material = 54 * (18 + 6 + 2) + 6;
        int pawns = 2916 + 81 + 4;
        int enPrise = 3159 + 9 * 3;
        assertThat(summaries(board, Color.WHITE)).containsExactly(material, pawns, enPrise, 3240 + 6 * 4 + 2 * 2, 3384);
    }

    @Test
    void eachSideSeesWhatTheOtherWouldInItsPlace() {
        RandomGames.visit(
                6,
                10,
                board -> assertThat(ThreatInputsTest.inputs(SHAPE, board, Color.BLACK))
                        .containsExactlyInAnyOrderElementsOf(
                                ThreatInputsTest.inputs(SHAPE, Positions.colorFlipped(board.setup()), Color.WHITE))
                        .doesNotHaveDuplicates()
                        .allMatch(input -> input < SHAPE.threatInputs()));
    }

    private static List<Integer> summaries(Board board, int color) {
        return ThreatInputsTest.inputs(SHAPE, board, color).stream()
                .map(input -> input - FIRST_SUMMARY)
                .filter(input -> input >= 0)
                .sorted()
                .toList();
    }
}
