package kancil.board;

/** The two ways to slide, walked square by square. Slow: this is what the magic tables are filled from. */
enum Slider {
    BISHOP(1, 1),
    ROOK(1, 0);

    // One direction; the other three are its quarter turns.
    private final int fileStep;
    private final int rankStep;

    Slider(int fileStep, int rankStep) {
        this.fileStep = fileStep;
        this.rankStep = rankStep;
    }

    long attacks(int square, long occupied) {
        return ray(square, occupied, fileStep, rankStep)
                | ray(square, occupied, -rankStep, fileStep)
                | ray(square, occupied, -fileStep, -rankStep)
                | ray(square, occupied, rankStep, -fileStep);
    }

    /** Returns the squares whose occupancy matters: the last square of a ray hides nothing. */
    long blockerMask(int square) {
        long edgeRanks = (Bitboards.RANK_1 | Bitboards.RANK_8) & ~Bitboards.rank(Square.rank(square));
        long edgeFiles = (Bitboards.FILE_A | Bitboards.FILE_H) & ~Bitboards.file(Square.file(square));
        return attacks(square, 0) & ~(edgeRanks | edgeFiles);
    }

    private static long ray(int square, long occupied, int fileStep, int rankStep) {
        long ray = 0;
        int file = Square.file(square) + fileStep;
        int rank = Square.rank(square) + rankStep;
        while (file >= 0 && file < 8 && rank >= 0 && rank < 8 && (ray & occupied) == 0) {
            ray |= Bitboards.of(Square.of(file, rank));
            file += fileStep;
            rank += rankStep;
        }
        return ray;
    }
}
