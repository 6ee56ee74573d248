package kancil.engine;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.syzygy.Prober;
import kancil.syzygy.RankedMove;
import kancil.syzygy.RootRanking;
import kancil.syzygy.Tablebases;
import kancil.syzygy.Wdl;

/**
 * What the tablebases say of a move, for the side that makes it.
 *
 * @param result "win", "draw" or "loss", or "cursed win" and "blessed loss" where the fifty-move rule makes a draw of it
 * @param distance the plies to the next capture, pawn move or mate, counting this one; none in a draw or without DTZ files
 */
public record TablebaseMove(int move, String result, OptionalInt distance) {
    static List<TablebaseMove> of(Board position, Tablebases tablebases) {
        Prober prober = new Prober(tablebases);
        Board board = position.copy();
        Comparator<TablebaseMove> quickestWin = Comparator.comparingInt(
                known -> known.distance().orElse(0) * (known.result().endsWith("win") ? 1 : -1));
        return RootRanking.of(prober, board, board.legalMoves()).stream()
                .flatMap(ranking -> Stream.of(Wdl.WIN, Wdl.CURSED_WIN, Wdl.DRAW, Wdl.BLESSED_LOSS, Wdl.LOSS)
                        .flatMap(result -> ranking.moves().stream()
                                .filter(ranked -> ranked.result() == result)
                                .map(ranked -> of(ranked, board, prober))
                                .sorted(quickestWin)))
                .toList();
    }

    private static TablebaseMove of(RankedMove ranked, Board board, Prober prober) {
        board.make(ranked.move());
        boolean zeroes = board.halfmoveClock() == 0 || board.legalMoves().length == 0;
        int dtz = zeroes ? 0 : prober.dtz(board);
        board.unmake();
        boolean isKnown = ranked.result() != Wdl.DRAW && dtz != Prober.UNKNOWN_DTZ;
        return new TablebaseMove(
                ranked.move(),
                ranked.result().name().toLowerCase(Locale.ROOT).replace('_', ' '),
                isKnown ? OptionalInt.of(Math.abs(dtz) + 1) : OptionalInt.empty());
    }
}
