package kancil.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kancil.io.Words;
import kancil.support.Conversation;
import kancil.uci.UciFrontEnd;
import kancil.xboard.XBoardFrontEnd;
import org.junit.jupiter.api.Test;

/** Commands in any order, some of them damaged, against a running search. The engine must answer all that it owes. */
class ProtocolFuzzTest {
    private static final int LINES = 30;
    private static final int LONGEST_PAUSE_NANOS = 300_000;

    /** These are rightly slow, or end the dialogue. */
    private static final Pattern LEFT_OUT =
            Pattern.compile("(?is)quit|bench|perft|(hash|threads|memory|cores).*\\d[\\de]");

    private static final Pattern FAULT = Pattern.compile("internal fault|search failed|could not run|not one line");

    private static final List<String> UCI = commands("""
            uci|isready|ucinewgame|stop|stop|ponderhit|debug on|register later|d|eval|position startpos
            position startpos moves e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1|position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1
            position fen r3k2r/1P3pp1/2n4p/2pP4/8/5N2/p4PPP/2R1K2R w Kkq c6 0 22 moves d5c6 a2a1q
            position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80|go|go infinite|go depth 3|go nodes 200|go mate 2
            go movetime 5 searchmoves e2e4 a1a8|go wtime 100 btime -5 winc 10 movestogo 1|go ponder wtime 90 btime 90
            setoption name Hash value 2|setoption name Threads value 3|setoption name Threads value 1
            setoption name MultiPV value 4|setoption name Clear Hash|setoption name UCI_Chess960 value true
            setoption name UCI_LimitStrength value true|setoption name UCI_Elo value 900|setoption name OwnBook value true
            setoption name Evaluation value Classical|setoption name UCI_ShowWDL value true
            setoption name EvalFile value none|setoption name BookFile value none|setoption name SyzygyPath value none
            """);
    private static final Set<String> UCI_COMMANDS = Set.of(
            "uci",
            "debug",
            "isready",
            "setoption",
            "register",
            "ucinewgame",
            "position",
            "go",
            "stop",
            "ponderhit",
            "d",
            "eval");

    private static final List<String> XBOARD = commands("""
            xboard|protover 2|new|force|go|go|playother|white|black|?|ping 1|undo|remove|hard|easy|post|nopost|hint|bk
            e2e4|usermove e7e5|usermove g1f3|d7d5|O-O|@@@@|analyze|exit|.|exclude e2e4|exclude all|include all|lift e2
            level 40 0:01 0.01|st 0.01|sd 3|nps 1000|time 20|otim -4|memory 3|cores 2|draw|result 1-0 {resigns}
            variant fischerandom|setboard 6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80|setboard 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1
            edit|#|c|Ke1|Pa4|xa1|option MultiPV=3|option OwnBook=1|option UCI_LimitStrength=1|egtpath syzygy none
            ics -|ics server|rating 2000 1500|computer|name Someone
            """);

    @Test
    void uci() throws InterruptedException {
        Fuzzer.run("UCI", 40, random -> {
            try (Conversation client = new Conversation(UciFrontEnd::new)) {
                List<String> sent = babble(client, UCI, random);
                client.send("stop").engine().awaitIdle();
                List<String> answers = client.drain();
                assertThat(answers).as("after %s", sent).noneMatch(FAULT.asPredicate());
                assertThat(answers)
                        .as("after %s", sent)
                        .filteredOn(line -> line.startsWith("bestmove "))
                        .hasSize(count("go", sent));
                assertThat(answers)
                        .as("after %s", sent)
                        .filteredOn("readyok"::equals)
                        .hasSize(count("isready", sent));
            }
        });
    }

    @Test
    void xboard() throws InterruptedException {
        Fuzzer.run("XBoard", 40, random -> {
            try (Conversation client = new Conversation(XBoardFrontEnd::new)) {
                List<String> sent = babble(client, XBOARD, random);
                // A full stop ends the position editor, if it is open.
                client.send(".; exit; force; ping end");
                assertThat(client.upTo("pong end")).as("after %s", sent).noneMatch(FAULT.asPredicate());
                assertThat(client.send("new; sd 1; go").await("move ")).matches("move [a-h][12][a-h][34]");
            }
        });
    }

    private static List<String> babble(Conversation client, List<String> commands, Random random) {
        List<String> sent = new ArrayList<>();
        while (sent.size() < LINES) {
            String text = random.nextInt(3) == 0 ? Fuzzer.mutated(commands, random) : Fuzzer.pick(commands, random);
            for (String line : text.lines()
                    .limit(2)
                    .filter(LEFT_OUT.asPredicate().negate())
                    .toList()) {
                sent.add(line);
                assertThat(client.frontEnd().handle(line)).isTrue();
                LockSupport.parkNanos(random.nextBoolean() ? 0 : random.nextInt(LONGEST_PAUSE_NANOS));
            }
        }
        return sent;
    }

    /** UCI has unknown words skipped until a command is found. */
    private static int count(String command, List<String> lines) {
        int count = 0;
        for (String line : lines) {
            Words words = new Words(line);
            String word = words.next();
            while (words.hasNext() && !UCI_COMMANDS.contains(word)) {
                word = words.next();
            }
            count += word.equals(command) ? 1 : 0;
        }
        return count;
    }

    private static List<String> commands(String partedByBars) {
        return Stream.of(partedByBars.split("[|\n]")).toList();
    }
}
