package kancil.io;

import static org.apache.commons.compress.compressors.CompressorStreamFactory.BZIP2;
import static org.apache.commons.compress.compressors.CompressorStreamFactory.GZIP;
import static org.apache.commons.compress.compressors.CompressorStreamFactory.XZ;
import static org.apache.commons.compress.compressors.CompressorStreamFactory.ZSTANDARD;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.FilenameUtils;

/** The compressed forms. What is read tells its form by its content, and what is written by its name. */
final class Compression {
    private static final String ZIP = "zip";
    private static final Map<String, String> BY_EXTENSION =
            Map.of("gz", GZIP, "zst", ZSTANDARD, "xz", XZ, "bz2", BZIP2, ZIP, ZIP);

    /** Twice what {@code xz -9} needs. */
    private static final int MAX_KILOBYTES = 130 * 1024;

    private Compression() {}

    /** Returns a stream's content: the stream itself if it is plain, and a {@link ZipArchiveInputStream} for a zip. */
    static InputStream open(BufferedInputStream in) throws IOException {
        in.mark(Integer.BYTES);
        byte[] signature = in.readNBytes(Integer.BYTES);
        in.reset();
        if (ZipArchiveInputStream.matches(signature, signature.length)) {
            return new ZipArchiveInputStream(in, "UTF-8", true, true);
        }
        String form;
        try {
            form = CompressorStreamFactory.detect(in);
        } catch (CompressorException plain) {
            return in;
        }
        return BY_EXTENSION.containsValue(form)
                ? new CompressorStreamFactory(true, MAX_KILOBYTES).createCompressorInputStream(form, in)
                : in;
    }

    static boolean isNamedBy(Path file) {
        return BY_EXTENSION.containsKey(extension(file.toString()));
    }

    static boolean isZipOfSeveral(Path file) throws IOException {
        try (InputStream in = open(new BufferedInputStream(InputFile.of(file).openBytes()))) {
            return in instanceof ZipArchiveInputStream zip && zip.getNextEntry() != null && zip.getNextEntry() != null;
        }
    }

    /** Writes content in the form that a file's name asks for. */
    static void write(Path file, String kind, AtomicFile.Content content, OutputStream out) throws IOException {
        String form = BY_EXTENSION.get(extension(file.toString()));
        if (form == null) {
            content.writeTo(out);
            return;
        }
        try (OutputStream packed = new BufferedOutputStream(packing(form, file, kind, out))) {
            content.writeTo(packed);
        }
    }

    static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot > FilenameUtils.indexOfLastSeparator(name)
                ? name.substring(dot + 1).toLowerCase(Locale.ROOT)
                : "";
    }

    private static OutputStream packing(String form, Path file, String kind, OutputStream out) throws IOException {
        if (!form.equals(ZIP)) {
            return new CompressorStreamFactory().createCompressorOutputStream(form, out);
        }
        ZipOutputStream zip = new ZipOutputStream(out);
        String name = FilenameUtils.getBaseName(file.toString());
        zip.putNextEntry(new ZipEntry(extension(name).equals(kind) ? name : name + "." + kind));
        return zip;
    }
}
