package kancil.syzygy.table;

import java.util.List;
import kancil.board.Board;
import kancil.board.Color;
import kancil.syzygy.index.LeadingPawns;
import kancil.syzygy.index.MaterialKey;
import kancil.syzygy.index.Symmetry;
import org.jspecify.annotations.Nullable;

/** The sections of one file, and which of them holds a position. */
public final class Table {
    private final MaterialKey material;
    private final List<Section> sections;
    private final int sides;

    /** Takes the sections by the leading pawn's file, with {@code sides} of them to each. */
    Table(MaterialKey material, List<Section> sections, int sides) {
        this.material = material;
        this.sections = List.copyOf(sections);
        this.sides = sides;
    }

    /** Returns the {@link Symmetry} that gives a position the table's colours. With equal men, White is to move. */
    public int view(Board board) {
        boolean plain =
                material.isSymmetric() ? board.sideToMove() == Color.WHITE : MaterialKey.keyOf(board) == material.key();
        return plain ? Symmetry.PLAIN : Symmetry.FLIPPED;
    }

    /** Returns null if the table has the position only with the other side to move, as DTZ tables do for half. */
    public @Nullable Section section(Board board, int view) {
        int file = material.sidesWithPawns() == 0
                ? 0
                : LeadingPawns.sectionFile(board, view, sections.get(0).layout().firstPiece());
        int sideToMove = Symmetry.color(view, board.sideToMove());
        Section section = sections.get(file * sides + sideToMove % sides);
        return section.sideToMove() == sideToMove || material.isSymmetric() ? section : null;
    }
}
