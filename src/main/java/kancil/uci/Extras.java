package kancil.uci;

import java.util.HexFormat;
import kancil.board.Board;
import kancil.board.Perft;
import kancil.engine.Bench;
import kancil.engine.Engine;
import kancil.io.LineWriter;
import kancil.io.Words;
import kancil.notation.CoordinateMoves;
import kancil.notation.Diagram;
import kancil.notation.Excerpt;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.search.Limits;

/** The commands that people type and UCI does not have. Each is done before the next line is read. */
final class Extras {
    private final Engine engine;
    private final LineWriter out;

    Extras(Engine engine, LineWriter out) {
        this.engine = engine;
        this.out = out;
    }

    void display(Board board, Variant variant) {
        Diagram.STANDARD.draw(board).forEach(out::line);
        out.line("");
        out.line("Fen: " + (variant == Variant.CHESS960 ? Fen.formatShredder(board) : Fen.format(board)));
        out.line("Key: " + HexFormat.of().toHexDigits(board.key()));
    }

    void explain(Board board) {
        engine.explain(board).forEach(out::line);
    }

    void bench(Words words) {
        int depth = words.hasNext() ? depth(words.next(), Limits.MAX_DEPTH) : Bench.DEFAULT_DEPTH;
        out.line(engine.bench(depth).summary());
    }

    void perft(Board position, Variant variant, Words words) {
        int depth = depth(words.next(), Perft.MAX_DEPTH);
        long total = 0;
        for (Perft.Branch branch : Perft.divide(position, depth, 1)) {
            out.line(CoordinateMoves.format(branch.move(), variant) + ": " + branch.leaves());
            total += branch.leaves();
        }
        out.line("");
        out.line("Nodes searched: " + total);
    }

    private static int depth(String text, int greatest) {
        int depth = (int) Words.number(text).orElse(0);
        if (depth < 1 || depth > greatest) {
            throw new IllegalArgumentException("the depth must be from 1 to " + greatest + ", not " + Excerpt.of(text));
        }
        return depth;
    }
}
