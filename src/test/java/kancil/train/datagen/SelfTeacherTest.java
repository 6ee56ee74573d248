package kancil.train.datagen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kancil.board.Board;
import kancil.engine.Engine;
import kancil.notation.Fen;
import kancil.train.datagen.Teacher.Line;
import org.junit.jupiter.api.Test;

class SelfTeacherTest {
    @Test
    void aLabelIgnoresTheFiftyMoveCount() {
        assertThat(answer("3rk3/8/8/8/8/8/8/2QNK3 w - - 28 60")).isEqualTo(answer("3rk3/8/8/8/8/8/8/2QNK3 w - - 0 60"));
    }

    private static List<Line> answer(String fen) {
        try (SelfTeacher teacher = new SelfTeacher(new Engine(notice -> {}), new TeacherLimits(4, 0), 1)) {
            Board board = Fen.parse(fen);
            teacher.ask(board, new int[0]);
            return teacher.answer(board);
        }
    }
}
