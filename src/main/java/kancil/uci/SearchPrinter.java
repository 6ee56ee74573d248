package kancil.uci;

import kancil.board.Board;
import kancil.board.Move;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.io.LineWriter;
import kancil.notation.CoordinateMoves;
import kancil.notation.Variant;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.Outlook;
import kancil.search.Report;
import kancil.search.RootProgress;
import kancil.search.SearchListener;
import kancil.search.WinModel;

/** Prints one search as {@code info} lines and a {@code bestmove}. */
final class SearchPrinter implements SearchListener {
    private final Engine engine;
    private final LineWriter out;
    private final Variant variant;
    private final Board position;
    private final boolean showsOutlook;
    private final boolean pondered;

    SearchPrinter(Engine engine, LineWriter out, Board position, Limits.Mode mode) {
        this.engine = engine;
        this.out = out;
        variant = engine.variant();
        this.position = Board.of(position.setup());
        showsOutlook = engine.get(Options.SHOW_WDL);
        pondered = mode == Limits.Mode.PONDER;
    }

    @Override
    public void onReport(Report report) {
        for (int index = 0; index < report.lines().size(); index++) {
            out.line(info(report, index));
        }
        if (out.isBroken()) {
            // A deep search would outlive its client by hours.
            engine.stop();
        }
    }

    @Override
    public void onRootMove(RootProgress progress) {
        out.line("info depth " + progress.depth() + " currmove " + text(progress.move()) + " currmovenumber "
                + progress.number());
    }

    @Override
    public void onResult(Report result) {
        // Clients drop what they hear before the ponder hit, and the search may have ended by then.
        if (pondered) {
            onReport(result);
        }
        if (result.bestMove() == Move.NONE) {
            out.line("bestmove (none)");
        } else {
            String ponder = result.ponderMove() == Move.NONE ? "" : " ponder " + text(result.ponderMove());
            out.line("bestmove " + text(result.bestMove()) + ponder);
        }
    }

    private String info(Report report, int index) {
        Line line = report.lines().get(index);
        if (line.moves().isEmpty()) {
            return "info depth 0 score " + score(line);
        }
        // Clients read whatever follows pv as moves, so it comes last.
        StringBuilder info = new StringBuilder("info depth " + line.depth() + " seldepth " + line.selectiveDepth()
                + " multipv " + (index + 1) + " score " + score(line) + outlook(line) + " nodes " + report.nodes()
                + " nps "
                + report.nodesPerSecond() + " hashfull " + report.hashfull() + " tbhits " + report.tablebaseHits()
                + " time " + report.millis() + " pv");
        for (int move : line.moves()) {
            info.append(' ').append(text(move));
        }
        return info.toString();
    }

    private static String score(Line line) {
        String bound = switch (line.bound()) {
            case EXACT -> "";
            case LOWER -> " lowerbound";
            case UPPER -> " upperbound";
        };
        return (line.score().isMate() ? "mate " : "cp ") + line.score().value() + bound;
    }

    private String outlook(Line line) {
        if (!showsOutlook) {
            return "";
        }
        Outlook outlook = WinModel.SHIPPED.outlook(line.score(), position);
        return " wdl " + outlook.win() + " " + outlook.draw() + " " + outlook.loss();
    }

    private String text(int move) {
        return CoordinateMoves.format(move, variant);
    }
}
