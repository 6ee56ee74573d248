package kancil.train.network;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import kancil.train.network.Checkpoint.Loss;

/** Draws a run's training and validation losses as SVG, on a logarithmic scale. */
final class LossPlot {
    private static final int LEFT = 80;
    private static final int TOP = 30;
    private static final int WIDTH = 600;
    private static final int HEIGHT = 320;
    private static final int TICKS = 4;

    /** The scale reaches this factor beyond the losses, so that it has a height even for one point. */
    private static final double HEADROOM = 1.02;

    private final List<Loss> losses;
    private final double lowest;
    private final double highest;
    private final long positions;

    LossPlot(List<Loss> losses) {
        this.losses = losses;
        DoubleSummaryStatistics range = losses.stream()
                .flatMapToDouble(loss -> DoubleStream.of(loss.training(), loss.validation()))
                .filter(loss -> loss > 0)
                .summaryStatistics();
        lowest = range.getMin() / HEADROOM;
        highest = range.getMax() * HEADROOM;
        positions = losses.get(losses.size() - 1).positions();
    }

    String svg() {
        StringBuilder svg = new StringBuilder("""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 400" font-family="sans-serif" font-size="12">
                <rect width="720" height="400" fill="white"/>
                <text x="380" y="390" text-anchor="middle">million positions</text>
                <text x="80" y="18">mean squared error: <tspan fill="steelblue">training</tspan>, \
                <tspan fill="darkorange">validation</tspan></text>
                """);
        for (int tick = 0; tick <= TICKS; tick++) {
            svg.append(axisTick((double) tick / TICKS));
        }
        return svg + curve(Loss::training, "steelblue") + curve(Loss::validation, "darkorange") + "</svg>\n";
    }

    private String axisTick(double share) {
        double x = LEFT + share * WIDTH;
        double y = TOP + (1 - share) * HEIGHT;
        double loss = lowest * Math.pow(highest / lowest, share);
        return String.format(
                        Locale.ROOT,
                        "<path d=\"M%d %.1fh%dM%.1f %dv%d\" stroke=\"gainsboro\"/>%n",
                        LEFT,
                        y,
                        WIDTH,
                        x,
                        TOP,
                        HEIGHT)
                + label(LEFT - 8, y + 4, "end", String.format(Locale.ROOT, "%.5f", loss))
                + label(x, TOP + HEIGHT + 18, "middle", String.format(Locale.ROOT, "%.1f", share * positions / 1e6));
    }

    private static String label(double x, double y, String anchor, String text) {
        return String.format(
                Locale.ROOT, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">%s</text>%n", x, y, anchor, text);
    }

    private String curve(ToDoubleFunction<Loss> value, String color) {
        return losses.stream()
                .filter(loss -> value.applyAsDouble(loss) > 0)
                .map(loss -> String.format(
                        Locale.ROOT,
                        "%.1f,%.1f",
                        LEFT + (double) WIDTH * loss.positions() / positions,
                        TOP + HEIGHT * Math.log(highest / value.applyAsDouble(loss)) / Math.log(highest / lowest)))
                .collect(Collectors.joining(
                        " ",
                        "<polyline fill=\"none\" stroke-width=\"2\" stroke=\"" + color + "\" points=\"",
                        "\"/>\n"));
    }
}
