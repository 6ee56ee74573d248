package kancil.cli.study;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.engine.TablebaseMove;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.notation.San;
import kancil.notation.Variant;
import kancil.search.Line;
import kancil.search.Outlook;
import kancil.search.Report;
import kancil.search.WinModel;

/** An analysis as one JSON object. Scores and chances are those of the side to move. */
final class AnalysisJson {
    private AnalysisJson() {}

    static String of(Board board, Variant variant, Report report, List<TablebaseMove> known) {
        JsonObject json = new JsonObject();
        json.addProperty("fen", Fen.format(board));
        json.addProperty("nodes", report.nodes());
        json.add("lines", array(report.lines().stream().map(line -> line(board, variant, line))));
        if (!known.isEmpty()) {
            json.add("tablebase", array(known.stream().map(move -> tablebaseMove(board, variant, move))));
        }
        return json.toString();
    }

    private static JsonObject line(Board position, Variant variant, Line line) {
        JsonObject json = new JsonObject();
        json.addProperty(line.score().isMate() ? "mate" : "cp", line.score().value());
        if (line.bound() != Line.Bound.EXACT) {
            json.addProperty("bound", line.bound().name().toLowerCase(Locale.ROOT));
        }
        Outlook outlook = WinModel.SHIPPED.outlook(line.score(), position);
        json.add(
                "wdl",
                array(Stream.of(outlook.win(), outlook.draw(), outlook.loss()).map(JsonPrimitive::new)));
        json.addProperty("depth", line.depth());
        JsonArray coordinates = new JsonArray();
        JsonArray san = new JsonArray();
        Board board = position.copy();
        for (int move : line.moves()) {
            coordinates.add(CoordinateMoves.format(move, variant));
            san.add(San.format(board, move));
            board.make(move);
        }
        json.add("pv", coordinates);
        json.add("san", san);
        return json;
    }

    private static JsonObject tablebaseMove(Board board, Variant variant, TablebaseMove known) {
        JsonObject json = new JsonObject();
        json.addProperty("move", CoordinateMoves.format(known.move(), variant));
        json.addProperty("san", San.format(board, known.move()));
        json.addProperty("result", known.result());
        known.distance().ifPresent(plies -> json.addProperty("dtz", plies));
        return json;
    }

    private static JsonArray array(Stream<? extends JsonElement> elements) {
        JsonArray array = new JsonArray();
        elements.forEach(array::add);
        return array;
    }
}
