package kancil.search.run;

import java.util.ArrayList;
import java.util.List;
import kancil.board.Board;
import kancil.board.Draws;
import kancil.eval.Evaluator;
import kancil.search.Line;
import kancil.search.Score;
import kancil.search.WinModel;
import kancil.search.table.Value;
import kancil.search.tree.RootMove;
import kancil.search.tree.RootMove.Finding;

/** Turns what the search has found about a root move into a line for its caller. */
final class Lines {
    private final Board root;

    /** Keeps the board, which is never searched on, so that lines can be replayed at any moment. */
    Lines(Board root) {
        this.root = root;
    }

    List<Line> of(List<Results.Claim> claims) {
        return claims.stream().map(claim -> of(claim.move(), claim.finding())).toList();
    }

    private Line of(RootMove move, Finding finding) {
        int known = move.knownValue();
        boolean isKnown = known != Value.NONE && !(Value.isMate(finding.value()) && Value.isDecisive(known));
        return new Line(
                finding.depth(),
                finding.selectiveDepth(),
                score(isKnown ? known : finding.value()),
                isKnown ? Line.Bound.EXACT : finding.bound(),
                playable(finding.pv()));
    }

    private Score score(int value) {
        if (Value.isMate(value)) {
            return Score.mateIn(value > 0 ? (Value.MATE - value + 1) / 2 : -(Value.MATE + value) / 2);
        }
        if (Value.isDecisive(value)) {
            int distance = Value.TABLEBASE_WIN - Math.abs(value);
            return Score.centipawns(Integer.signum(value) * (Evaluator.LIMIT - distance));
        }
        return Score.centipawns(WinModel.SHIPPED.centipawns(value, WinModel.material(root)));
    }

    /** Cuts a variation where the game would end: match runners object to moves beyond that. */
    private List<Integer> playable(List<Integer> pv) {
        List<Integer> moves = new ArrayList<>();
        for (int next : pv) {
            moves.add(next);
            root.make(next);
            if (root.halfmoveClock() >= Draws.FIFTY_MOVE_PLIES
                    || Draws.isThreefold(root)
                    || Draws.isDeadMaterial(root)) {
                break;
            }
        }
        moves.forEach(made -> root.unmake());
        return moves;
    }
}
