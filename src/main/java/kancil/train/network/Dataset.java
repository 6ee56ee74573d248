package kancil.train.network;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import kancil.train.data.DataReader;
import kancil.train.data.LabelledGame;

/**
 * The games of several data files, split into those to learn from and those to validate on. Whole games are held out,
 * since positions of one game resemble each other, and by their number, so that they stay held out as a file grows.
 */
public final class Dataset implements Closeable {
    private static final int HELD_OUT_EVERY = 200;

    private final List<DataReader> files = new ArrayList<>();

    private Dataset() {}

    public static Dataset open(List<Path> paths) throws IOException {
        Dataset dataset = new Dataset();
        try {
            for (Path path : paths) {
                dataset.files.add(DataReader.open(path));
            }
            if (dataset.games(false).length == 0) {
                throw new IOException("training needs a file of at least two games");
            }
            return dataset;
        } catch (IOException trouble) {
            dataset.close();
            throw trouble;
        }
    }

    /** Returns the number of labelled positions, held out or not. */
    public long positions() {
        return files.stream().mapToLong(DataReader::positions).sum();
    }

    /** Returns a handle for each game that is held out, or for each that is not. */
    long[] games(boolean heldOut) {
        return LongStream.range(0, files.size())
                .flatMap(file -> LongStream.range(0, files.get((int) file).games())
                        .filter(game -> (game % HELD_OUT_EVERY == 0) == heldOut)
                        .map(game -> (file << Integer.SIZE) | game))
                .toArray();
    }

    void replay(long handle, LabelledGame.PlyVisitor visitor) throws IOException {
        files.get((int) (handle >>> Integer.SIZE)).replay((int) handle, visitor);
    }

    @Override
    public void close() throws IOException {
        for (DataReader file : files) {
            file.close();
        }
    }
}
