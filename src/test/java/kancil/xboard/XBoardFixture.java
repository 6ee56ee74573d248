package kancil.xboard;

import java.util.List;
import kancil.support.Conversation;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Timeout;

/** A conversation in XBoard's protocol. */
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class XBoardFixture {
    static final String WHITE_MOVES_FIRST = "move [a-h][12][a-h][34]";
    static final String BLACK_MOVES_FIRST = "move [a-h][78][a-h][56]";

    @AutoClose
    final Conversation xboard = new Conversation(XBoardFrontEnd::new);

    /** Sends commands, and returns all that is said before a ping is answered. */
    List<String> answers(String commands) {
        List<String> lines = xboard.send(commands + "; ping 7").upTo("pong 7");
        return lines.subList(0, lines.size() - 1);
    }

    String answer(String commands) {
        return String.join("\n", answers(commands));
    }

    static boolean isThinkingLine(String line) {
        return line.matches("\\d+ -?\\d+( \\d+){2} \\D.*");
    }

    static long field(String thinkingLine, int index) {
        return Long.parseLong(thinkingLine.split("\\s")[index]);
    }

    static String firstMove(String thinkingLine) {
        return thinkingLine.split(" ")[4];
    }
}
