package kancil.syzygy.table;

import static kancil.syzygy.file.DamagedTableException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.syzygy.compression.CompressedValues;
import kancil.syzygy.compression.Values;
import kancil.syzygy.file.DamagedTableException;
import kancil.syzygy.file.FileCursor;
import kancil.syzygy.file.MappedFile;
import kancil.syzygy.index.IndexLayout;
import kancil.syzygy.index.LeadingPawns;
import kancil.syzygy.index.MaterialKey;

/** Reads a file's header, and checks that all it describes lies within the file. */
final class TableParser {
    private static final int CHECKSUM_BYTES = 16;

    private static final int FILE_HAS_BOTH_SIDES = 1;
    private static final int SECTION_HAS_BLACK_TO_MOVE = 1;
    private static final int SECTION_IS_CONSTANT = 128;

    private static final int NIBBLE_BITS = 4;
    private static final int NIBBLE_MASK = 15;
    private static final int BLACK_PIECE_CODES = 8;
    private static final String OTHER_ENDING = "its men are not those of its name";

    private final FileCursor cursor;
    private final TableKind kind;
    private final MaterialKey material;
    private final int sides;
    private final List<CompressedValues> compressed = new ArrayList<>();

    private TableParser(MappedFile file, TableKind kind, MaterialKey material) {
        this.kind = kind;
        this.material = material;
        cursor = new FileCursor(file);
        sides = kind == TableKind.WDL && !material.isSymmetric() ? Color.COUNT : 1;
    }

    /** Tells whether a complete file can be this long. */
    static boolean isPossibleSize(long bytes) {
        return bytes % CompressedValues.BLOCK_ALIGNMENT == CHECKSUM_BYTES;
    }

    /** Throws {@link DamagedTableException} if the file is not a table of this kind and ending. */
    static Table parse(MappedFile file, TableKind kind, MaterialKey material) {
        return new TableParser(file, kind, material).table();
    }

    private Table table() {
        require(cursor.nextInt() == kind.magic(), "it does not start as a table of its kind does");
        boolean bothSides = (cursor.nextByte() & FILE_HAS_BOTH_SIDES) != 0;
        require(kind == TableKind.DTZ || bothSides == (sides == Color.COUNT), OTHER_ENDING);
        List<Section> sections = sections(layouts());
        compressed.forEach(values -> values.locateSignposts(cursor));
        compressed.forEach(values -> values.locateCounts(cursor));
        compressed.forEach(values -> values.locateBlocks(cursor));
        cursor.take(CHECKSUM_BYTES);
        return new Table(material, sections, sides);
    }

    // The low half of each byte is for the first side to move, and the high half for the second.
    private List<IndexLayout> layouts() {
        List<IndexLayout> layouts = new ArrayList<>();
        for (int file = 0; file < (material.sidesWithPawns() > 0 ? LeadingPawns.FILES : 1); file++) {
            int[] digits = nextBytes(Math.max(1, material.sidesWithPawns()));
            int[] pieceCodes = nextBytes(material.men());
            for (int side = 0; side < sides; side++) {
                int[] pieces = Arrays.stream(nibbles(pieceCodes, side))
                        .map(TableParser::piece)
                        .toArray();
                require(MaterialKey.of(pieces).equals(material), OTHER_ENDING);
                layouts.add(new IndexLayout(pieces, nibbles(digits, side), file));
                require(
                        material.sidesWithPawns() == 0
                                || pieces[0] == layouts.get(0).firstPiece(),
                        OTHER_ENDING);
            }
        }
        cursor.alignTo(Short.BYTES);
        return layouts;
    }

    private List<Section> sections(List<IndexLayout> layouts) {
        int[] flags = new int[layouts.size()];
        Values[] values = new Values[layouts.size()];
        for (int index = 0; index < layouts.size(); index++) {
            flags[index] = cursor.nextByte();
            values[index] = (flags[index] & SECTION_IS_CONSTANT) != 0 ? constant() : compressed(layouts.get(index));
        }
        List<Section> sections = new ArrayList<>();
        for (int index = 0; index < layouts.size(); index++) {
            int distanceFlags = kind == TableKind.DTZ ? flags[index] : 0;
            int sideToMove = sides == 1 ? distanceFlags & SECTION_HAS_BLACK_TO_MOVE : index % sides;
            DistanceScale scale = new DistanceScale(cursor, distanceFlags);
            sections.add(new Section(sideToMove, layouts.get(index), values[index], scale));
        }
        cursor.alignTo(Short.BYTES);
        return sections;
    }

    private Values constant() {
        int stored = cursor.nextByte();
        int value = kind == TableKind.WDL ? stored : 0;
        return index -> value;
    }

    private Values compressed(IndexLayout layout) {
        CompressedValues values = new CompressedValues(cursor, layout.size());
        compressed.add(values);
        return values;
    }

    private int[] nextBytes(int count) {
        int[] bytes = new int[count];
        Arrays.setAll(bytes, index -> cursor.nextByte());
        return bytes;
    }

    private static int[] nibbles(int[] bytes, int side) {
        return Arrays.stream(bytes)
                .map(both -> (both >> (NIBBLE_BITS * side)) & NIBBLE_MASK)
                .toArray();
    }

    /** White's pawn to king are 1 to 6, and Black's 9 to 14. */
    private static int piece(int code) {
        int type = code % BLACK_PIECE_CODES - 1;
        require(Piece.PAWN <= type && type <= Piece.KING, OTHER_ENDING);
        return Piece.of(code / BLACK_PIECE_CODES, type);
    }
}
