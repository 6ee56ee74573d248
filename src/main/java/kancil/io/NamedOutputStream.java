package kancil.io;

import java.io.IOException;
import java.io.OutputStream;

/** Puts a file's name into the failures of a stream, which say only "No space left on device". Closing only flushes. */
final class NamedOutputStream extends OutputStream {
    private final OutputStream out;
    private final String name;

    NamedOutputStream(OutputStream out, String name) {
        this.out = out;
        this.name = name;
    }

    @Override
    public void write(int oneByte) throws IOException {
        try {
            out.write(oneByte);
        } catch (IOException trouble) {
            throw FileTrouble.writing(name, trouble);
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException trouble) {
            throw FileTrouble.writing(name, trouble);
        }
    }

    @Override
    public void flush() throws IOException {
        try {
            out.flush();
        } catch (IOException trouble) {
            throw FileTrouble.writing(name, trouble);
        }
    }

    @Override
    public void close() throws IOException {
        flush();
    }
}
