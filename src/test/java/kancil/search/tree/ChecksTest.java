package kancil.search.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import kancil.board.Move;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;

class ChecksTest {
    @Test
    void checksAndFlightsAreThoseThatTheMoveLeaves() {
        RandomGames.visit(1, 20, board -> {
            for (int move : board.legalMoves()) {
                boolean checks = Checks.isGivenBy(board, move);
                int flights = Checks.flightsAfter(board, move);
                board.make(move);
                int king = board.kingSquare(board.sideToMove());
                if (!Move.isCastling(move)) {
                    assertThat(checks).isEqualTo(board.inCheck());
                    assertThat(Arrays.stream(board.legalMoves())
                                    .filter(reply -> Move.from(reply) == king && !Move.isCastling(reply)))
                            .hasSize(flights);
                }
                board.unmake();
            }
        });
    }
}
