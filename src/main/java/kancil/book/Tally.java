package kancil.book;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds up the points of each move of each position, and turns them into a stretch of a book. */
final class Tally {
    private static final class Score {
        final long key;
        final int move;
        int games;
        long points;
        int learning;
        boolean inOldBook;

        Score(long key, int move) {
            this.key = key;
            this.move = move;
        }
    }

    private final Map<Long, List<Score>> positions = new HashMap<>();
    private final int minGames;

    Tally(int minGames) {
        this.minGames = minGames;
    }

    void addGame(long key, int move, int points) {
        Score score = scoreOf(key, move);
        score.games++;
        score.points += points;
    }

    void addOld(BookEntry entry) {
        Score score = scoreOf(entry.key(), entry.move());
        score.points += entry.weight();
        score.learning = entry.learning();
        score.inOldBook = true;
    }

    /** Returns the entries in a book's order, each position's heaviest move first. */
    List<BookEntry> entries() {
        List<Score> kept = new ArrayList<>();
        for (List<Score> scores : positions.values()) {
            for (Score score : scores) {
                if (score.inOldBook || (score.games >= minGames && score.points > 0)) {
                    kept.add(score);
                }
            }
        }
        kept.sort(Tally::compare);
        List<BookEntry> entries = new ArrayList<>();
        Score top = null;
        for (Score score : kept) {
            top = top != null && top.key == score.key ? top : score;
            entries.add(new BookEntry(score.key, score.move, weight(score, top), score.learning));
        }
        return entries;
    }

    private Score scoreOf(long key, int move) {
        List<Score> scores = positions.computeIfAbsent(key, unseen -> new ArrayList<>(1));
        for (Score score : scores) {
            if (score.move == move) {
                return score;
            }
        }
        Score score = new Score(key, move);
        scores.add(score);
        return score;
    }

    private static int compare(Score first, Score second) {
        int order = Long.compareUnsigned(first.key, second.key);
        order = order != 0 ? order : Long.compare(second.points, first.points);
        return order != 0 ? order : Integer.compare(first.move, second.move);
    }

    // A position's points shrink together to fit sixteen bits, rounded up so that no move is lost.
    private static int weight(Score score, Score top) {
        long scale = Math.max(top.points, BookEntry.MAX_WEIGHT);
        return (int) ((score.points * BookEntry.MAX_WEIGHT + scale - 1) / scale);
    }
}
