package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.support.Acceptance;
import kancil.syzygy.Endings;
import kancil.syzygy.Prober;
import kancil.syzygy.RootRanking;
import kancil.syzygy.Tablebases;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A damaged file costs its own answers and one notice, never the game. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SyzygyDamageIT {
    private final Path tables = Acceptance.data("syzygy/3-4");
    private final Random random = new Random(3);
    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(strings = {"KRvKN.rtbw", "KRvKN.rtbz", "KRvKP.rtbw", "KRvKP.rtbz"})
    void grossDamageGetsOneNoticeThatNamesTheFile(String name) throws IOException {
        List<UnaryOperator<byte[]>> damages = List.of(
                bytes -> new byte[0],
                bytes -> Arrays.copyOf(bytes, bytes.length / 2),
                bytes -> Arrays.copyOf(bytes, bytes.length - 64 * 100),
                bytes -> scramble(bytes, 0, 4),
                bytes -> scramble(bytes, 5, bytes.length),
                bytes -> scramble(bytes, bytes.length / 2, bytes.length),
                bytes -> Arrays.copyOf(Arrays.copyOf(bytes, bytes.length / 2), bytes.length));
        for (UnaryOperator<byte[]> damage : damages) {
            Path file = damagedCopy(name, damage);
            probe(file, 100);
            assertThat(notices).singleElement().asString().contains(file.toString(), "is damaged");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"KRvK.rtbw", "KRvK.rtbz", "KPvK.rtbw", "KPvK.rtbz", "KPvKP.rtbw", "KQQvK.rtbz"})
    void noByteOfAHeaderMakesAProbeThrowOrHang(String name) throws IOException {
        for (int position = 0; position < 64; position++) {
            int damaged = position;
            probe(damagedCopy(name, bytes -> scramble(bytes, damaged, damaged + 1)), 5);
            assertThat(notices).hasSizeLessThanOrEqualTo(1).allMatch(notice -> notice.contains(name));
        }
    }

    private Path damagedCopy(String name, UnaryOperator<byte[]> damage) throws IOException {
        Path copy = Files.createTempDirectory(scratch, "tables").resolve(name);
        return Files.write(copy, damage.apply(Files.readAllBytes(tables.resolve(name))));
    }

    private void probe(Path damaged, int positions) {
        notices.clear();
        Prober prober = new Prober(Tablebases.open(damaged.getParent() + File.pathSeparator + tables, notices::add));
        String men = Endings.ofFile(damaged.getFileName().toString());
        for (Board board : Stream.generate(() -> Endings.random(men, random))
                .limit(positions)
                .toList()) {
            RootRanking.of(prober, board, board.legalMoves());
            assertThat(board.ply()).isZero();
        }
    }

    private byte[] scramble(byte[] bytes, int from, int to) {
        for (int position = from; position < to; position++) {
            bytes[position] = (byte) random.nextInt();
        }
        return bytes;
    }
}
