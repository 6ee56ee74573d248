package kancil.study.practice;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A rating by Glickman's Glicko-2, with its deviation and its volatility. */
public record Rating(double value, double deviation, double volatility) {
    /** Each puzzle is a rating period of its own, so the volatility is half of the usual one. */
    public static final Rating NEWCOMER = new Rating(1500, 350, 0.03);

    private static final double SCALE = 173.7178;
    private static final double TAU = 0.5;
    private static final double TOLERANCE = 1e-6;

    /** A game of a rating period: the opponent, and the points scored, from 0 to 1. */
    public record Game(double opponent, double deviation, double points) {}

    /** Returns the rating after a period with at least one game. */
    public Rating after(List<Game> games) {
        double information = 0;
        double surprise = 0;
        for (Game game : games) {
            double weight = 1 / Math.sqrt(1 + 3 * square(game.deviation() / SCALE / Math.PI));
            double expected = 1 / (1 + Math.exp(-weight * (value - game.opponent()) / SCALE));
            information += square(weight) * expected * (1 - expected);
            surprise += weight * (game.points() - expected);
        }
        double newVolatility = volatilityAfter(1 / information, surprise / information);
        double variance = 1 / (1 / (square(deviation / SCALE) + square(newVolatility)) + information);
        return new Rating(value + SCALE * variance * surprise, SCALE * Math.sqrt(variance), newVolatility);
    }

    /** Finds the root of the paper's function by the Illinois algorithm. */
    private double volatilityAfter(double variance, double improvement) {
        double start = Math.log(square(volatility));
        double spread = square(deviation / SCALE) + variance;
        DoubleUnaryOperator function =
                x -> Math.exp(x) * (square(improvement) - spread - Math.exp(x)) / (2 * square(spread + Math.exp(x)))
                        - (x - start) / square(TAU);
        double near = start;
        double far = square(improvement) > spread ? Math.log(square(improvement) - spread) : start - TAU;
        while (square(improvement) <= spread && function.applyAsDouble(far) < 0) {
            far -= TAU;
        }
        double atNear = function.applyAsDouble(near);
        double atFar = function.applyAsDouble(far);
        while (Math.abs(far - near) > TOLERANCE) {
            double next = near + (near - far) * atNear / (atFar - atNear);
            double atNext = function.applyAsDouble(next);
            near = atNext * atFar <= 0 ? far : near;
            atNear = atNext * atFar <= 0 ? atFar : atNear / 2;
            far = next;
            atFar = atNext;
        }
        return Math.exp(near / 2);
    }

    private static double square(double number) {
        return number * number;
    }
}
