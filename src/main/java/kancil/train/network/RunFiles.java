package kancil.train.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import kancil.eval.nnue.NetworkFile;
import kancil.io.AtomicFile;

/** What a training run leaves on disk: the network, and beside it the checkpoint and the loss plot. */
public record RunFiles(Path network) {
    public Path checkpoint() {
        return beside(".checkpoint");
    }

    public List<Path> all() {
        return List.of(network, checkpoint(), plot());
    }

    void save(Checkpoint state) throws IOException {
        NetworkFile.write(state.model.quantised(), network);
        state.write(checkpoint());
        byte[] svg = new LossPlot(state.losses).svg().getBytes(UTF_8);
        AtomicFile.write(plot(), out -> out.write(svg));
    }

    private Path plot() {
        return beside(".svg");
    }

    private Path beside(String suffix) {
        return network.resolveSibling(network.getFileName() + suffix);
    }
}
