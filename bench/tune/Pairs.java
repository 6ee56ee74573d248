import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Outcome;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.notation.Fen;
import kancil.search.Clock;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.search.run.Tunables;
import kancil.search.tuning.Tunable;

/**
 * Plays pairs of short games for {@code bench/tune/fit}, until it is killed: {@code java -Dkancil.tuning=true
 * --add-modules jdk.incubator.vector -cp target/kancil.jar bench/tune/Pairs.java PLAN FENS MILLIS >> pairs.log}.
 * Each line of the plan is a tunable and two values, which every pair deals to the players by a toss of its own.
 */
final class Pairs {
    private static final int PLIES = 48;
    private static final int REFEREE_NODES = 50_000;
    private static final int GLANCE_NODES = 8000;

    // In centipawns. A start that is dead level or nearly won tells little about the players.
    private static final int LEAST_LEAD = 15;
    private static final int GREATEST_LEAD = 150;
    private static final int DECIDED = 330;
    private static final int LEVEL = 4;
    private static final int MATE = 2000;

    private static final int LEVEL_PLIES = 8;
    private static final int DECIDED_PLIES = 2;

    // Undo the time budget's arithmetic, so that a clock asks for a soft limit.
    private static final int UNSPENT_MILLIS = 180;
    private static final int PLANNED_MOVES = 21;

    /** Time that a player has saved or overdrawn is made up over so many moves. */
    private static final int SETTLING_MOVES = 4;

    private static final Map<String, Tunable> TUNABLES =
            Tunables.settable().stream().collect(Collectors.toMap(Tunable::name, Function.identity()));

    private record Factor(String name, int first, int second) {
        static Factor dealt(String line, Random random) {
            String[] words = line.trim().split("\\s+");
            if (words.length != 3 || !TUNABLES.containsKey(words[0])) {
                throw new IllegalArgumentException("not a settable tunable and two values: " + line);
            }
            int toss = random.nextInt(2);
            return new Factor(words[0], Integer.parseInt(words[1 + toss]), Integer.parseInt(words[2 - toss]));
        }

        @Override
        public String toString() {
            return name + ":" + first + ":" + second;
        }
    }

    private final Engine referee = engine();
    private final List<Engine> players = List.of(engine(), engine());
    private final double moveMillis;

    private Pairs(double moveMillis) {
        this.moveMillis = moveMillis;
    }

    public static void main(String[] arguments) throws IOException {
        List<String> plan = Files.readAllLines(Path.of(arguments[0]));
        List<String> starts = Files.readAllLines(Path.of(arguments[1]));
        Pairs pairs = new Pairs(Double.parseDouble(arguments[2]));
        Random random = new Random();
        while (true) {
            Board start = Fen.parse(starts.get(random.nextInt(starts.size())));
            int lead = Math.abs(pairs.judge(start, GLANCE_NODES));
            if (lead >= LEAST_LEAD && lead <= GREATEST_LEAD) {
                List<Factor> factors =
                        plan.stream().map(line -> Factor.dealt(line, random)).toList();
                int asWhite = pairs.play(start.copy(), factors, Color.WHITE);
                int asBlack = -pairs.play(start.copy(), factors, Color.BLACK);
                String dealt = factors.stream().map(Factor::toString).collect(Collectors.joining(" "));
                System.out.println(asWhite + " " + asBlack + " " + dealt);
            }
        }
    }

    /** Returns White's score at the end, which is less noisy than a result and comes sooner. */
    private int play(Board board, List<Factor> factors, int firstPlayersColor) {
        players.forEach(Engine::newGame);
        players.forEach(Engine::awaitReady);
        double[] savedMillis = new double[players.size()];
        int level = 0;
        int decided = 0;
        for (int ply = 0; ply < PLIES && level < LEVEL_PLIES && decided < DECIDED_PLIES; ply++) {
            int player = board.sideToMove() ^ firstPlayersColor;
            factors.forEach(factor -> TUNABLES.get(factor.name()).set(player == 0 ? factor.first() : factor.second()));
            long started = System.nanoTime();
            Report report = players.get(player).search(board, limits(savedMillis[player]));
            savedMillis[player] += moveMillis - (System.nanoTime() - started) / 1e6;
            level = Math.abs(centipawns(report)) <= LEVEL ? level + 1 : 0;
            decided = Math.abs(centipawns(report)) > DECIDED ? decided + 1 : 0;
            board.make(report.bestMove());
            if (Outcome.of(board).isPresent()) {
                break;
            }
        }
        return judge(board, level == LEVEL_PLIES ? GLANCE_NODES : REFEREE_NODES);
    }

    private Limits limits(double savedMillis) {
        double soft = Math.max(moveMillis, (SETTLING_MOVES - 1) * moveMillis + savedMillis) / SETTLING_MOVES;
        return Limits.NONE.withClock(new Clock(UNSPENT_MILLIS + (long) (PLANNED_MOVES * soft), 0, 0));
    }

    private int judge(Board board, int nodes) {
        TUNABLES.values().forEach(tunable -> tunable.set(tunable.shipped()));
        Optional<Outcome> outcome = Outcome.of(board);
        int score = outcome.map(end -> end.isDraw() ? 0 : -MATE)
                .orElseGet(() -> centipawns(referee.search(board, Limits.NONE.withNodes(nodes))));
        return board.sideToMove() == Color.WHITE ? score : -score;
    }

    private static int centipawns(Report report) {
        int value = report.best().score().value();
        return report.best().score().isMate() ? (value > 0 ? MATE : -MATE) : value;
    }

    private static Engine engine() {
        Engine engine = new Engine(notice -> {});
        engine.setValue(Options.HASH, 2);
        return engine;
    }
}
