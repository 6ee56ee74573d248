package kancil.uci;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kancil.engine.Option;
import kancil.engine.Options;
import kancil.support.Conversation;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UciCommandTest {
    @AutoClose
    private final Conversation uci = new Conversation(UciFrontEnd::new);

    @BeforeEach
    void getReady() {
        uci.send("isready").await("readyok");
    }

    @Test
    void introducesItselfWithEveryOption() {
        List<String> lines = uci.send("uci").upTo("uciok");
        assertThat(lines.get(0)).startsWith("id name Kancil ");
        assertThat(lines.get(1)).startsWith("id author ");
        assertThat(lines)
                .hasSize(Options.ALL.size() + 3)
                .contains(
                        "option name Clear Hash type button",
                        "option name Ponder type check default false",
                        "option name MultiPV type spin default 1 min 1 max 256");
    }

    @Test
    void declaresChoicesAndFiles() {
        assertThat(UciOptions.declaration(new Option.Choice("Style", "Calm", List.of("Calm", "Wild"))))
                .isEqualTo("option name Style type combo default Calm var Calm var Wild");
        assertThat(UciOptions.declaration(new Option.Location("Notes", false)))
                .isEqualTo("option name Notes type string default <empty>");
    }

    @Test
    void noOptionNameHoldsAWordThatClientsSplitAt() {
        assertThat(Options.ALL)
                .noneMatch(option -> option.name().matches("(?i).*\\b(name|type|default|min|max|var|value)\\b.*"));
    }

    @Test
    void readsOptionsInAnyCaseAndSpacing() {
        uci.send(" setoption\tname  move   OVERHEAD value  100 \r; setoption name Clear Hash; isready");
        assertThat(uci.upTo("readyok")).containsExactly("readyok");
        assertThat(uci.engine().get(Options.MOVE_OVERHEAD)).isEqualTo(100);
    }

    @Test
    void aPathIsTheRestOfTheLine() {
        uci.send("setoption name SyzygyPath value no  such value");
        assertThat(uci.engine().get(Options.SYZYGY_PATH)).isEqualTo("no  such value");
        uci.send("setoption name SyzygyPath value <empty>");
        assertThat(uci.engine().get(Options.SYZYGY_PATH)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "setoption name MultiPV value 0, from 1 to 256",
        "setoption name MultiPV, from 1 to 256",
        "setoption name Colour value red, there is no option 'Colour'",
        "setoption MultiPV 3, the form is",
        "go perft 0, from 1 to 64",
        "bench deep, not 'deep'",
        "castle, unknown command 'castle'",
    })
    void namesTheCauseAndChangesNothing(String command, String cause) {
        assertThat(uci.send(command).drain())
                .singleElement()
                .asString()
                .startsWith("info string ")
                .contains(cause);
        assertThat(uci.engine().get(Options.MULTI_PV)).isEqualTo(1);
    }

    @Test
    void skipsUnknownWordsAndIgnoresIdleCommands() {
        uci.send("stop; ponderhit; ; debug off; register later; ucinewgame; please do isready");
        assertThat(uci.drain()).containsExactly("readyok");
    }

    @Test
    void quitsWhilePondering() {
        uci.send("go ponder wtime 9000 btime 9000");
        assertThat(uci.frontEnd().handle("quit")).isFalse();
        uci.frontEnd().leave();
        assertThat(Conversation.last(uci.drain())).startsWith("bestmove ");
    }

    @Test
    void aNoticeStaysOneLine() {
        uci.frontEnd().notice("first\nbestmove a1a1");
        assertThat(uci.drain()).containsExactly("info string first bestmove a1a1");
    }

    @Test
    void hasTheExtrasThatPeopleType() {
        assertThat(uci.send("position startpos moves e2e4; d").drain())
                .contains("4  . . . . P . . .", "Fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
        assertThat(uci.send("position startpos; go perft 3").drain())
                .contains("e2e4: 600")
                .endsWith("Nodes searched: 8902");
        assertThat(uci.send("eval").drain()).anyMatch(line -> line.contains("Mobility"));
        assertThat(Conversation.last(uci.send("bench 1").drain())).matches("\\d+ nodes \\d+ nps");
    }

    @ParameterizedTest
    @CsvSource({"uci, true", "isready, true", "position startpos, true", "go depth 1, true", "go, false", "e4, false"})
    void knowsItsOwnLines(String line, boolean selects) {
        assertThat(UciFrontEnd.isSelectedBy(line)).isEqualTo(selects);
    }
}
