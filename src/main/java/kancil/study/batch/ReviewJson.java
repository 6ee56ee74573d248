package kancil.study.batch;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import kancil.board.Board;
import kancil.board.Color;
import kancil.notation.San;
import kancil.notation.pgn.PgnGame;
import kancil.study.review.Eval;
import kancil.study.review.GameReview;
import kancil.study.review.MoveReview;

/** A review as one JSON object. Scores are White's, as in {@code [%eval]}. */
final class ReviewJson {
    private ReviewJson() {}

    static String of(PgnGame game, GameReview review) {
        JsonObject json = new JsonObject();
        JsonObject tags = new JsonObject();
        game.tags().forEach((name, value) -> tags.addProperty(name, value.toString()));
        json.add("tags", tags);
        review.white().accuracy().ifPresent(percent -> json.addProperty("whiteAccuracy", rounded(percent)));
        review.black().accuracy().ifPresent(percent -> json.addProperty("blackAccuracy", rounded(percent)));
        JsonArray moves = new JsonArray();
        Board board = game.startingBoard();
        for (MoveReview move : review.moves()) {
            moves.add(move(board, move));
            board.makeOrPass(move.move());
        }
        json.add("moves", moves);
        return json.toString();
    }

    private static JsonObject move(Board board, MoveReview move) {
        JsonObject json = new JsonObject();
        json.addProperty("ply", board.ply() + 1);
        json.addProperty("san", San.format(board, move.move()));
        move.before().ifPresent(eval -> json.add("before", score(eval)));
        move.after().ifPresent(eval -> json.add("after", score(eval)));
        move.loss().ifPresent(loss -> json.addProperty("loss", rounded(loss)));
        move.verdict().ifPresent(verdict -> json.addProperty("mark", verdict.mark()));
        if (!move.bestLine().isEmpty()) {
            json.addProperty("best", San.format(board, move.bestMove()));
        }
        move.reason().ifPresent(reason -> {
            JsonArray themes = new JsonArray();
            reason.themes().forEach(theme -> themes.add(theme.tag()));
            json.addProperty("reason", reason.sentence());
            json.add("themes", themes);
        });
        return json;
    }

    private static JsonObject score(Eval eval) {
        JsonObject json = new JsonObject();
        json.addProperty(eval.score().isMate() ? "mate" : "cp", eval.value(Color.WHITE));
        return json;
    }

    private static double rounded(double number) {
        return Math.round(number * 1000) / 1000.0;
    }
}
