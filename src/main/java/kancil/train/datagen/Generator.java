package kancil.train.datagen;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import kancil.io.Progress;
import kancil.train.ThreadPool;
import kancil.train.data.DataWriter;
import kancil.train.data.LabelledGame;

/** Fills a training data file with a teacher's games. */
public final class Generator {
    /**
     * What to generate.
     *
     * @param positions how many the file is to hold, counting those it has
     * @param pipeline how many games each thread keeps open, so that its teacher never waits for a question
     */
    public record Plan(long positions, long seed, int threads, int pipeline, Sampling sampling, Openings openings) {}

    private final Plan plan;
    private final Teacher.Factory teachers;
    private final DataWriter writer;
    private final Progress progress;
    private volatile boolean ended;

    public Generator(Plan plan, Teacher.Factory teachers, DataWriter writer, Consumer<String> reports) {
        this.plan = plan;
        this.teachers = teachers;
        this.writer = writer;
        progress = new Progress(reports, "positions", writer.positions(), plan.positions());
    }

    /** Runs until the file is full enough. If a teacher fails, every finished game stays in the file. */
    public void run() throws IOException {
        // The games already there are part of the seed, so that a resumed run plays new ones.
        SplittableRandom seeds = new SplittableRandom(new SplittableRandom(plan.seed()).nextLong() + writer.games());
        RandomGenerator[] randoms =
                Stream.generate(seeds::split).limit(plan.threads()).toArray(RandomGenerator[]::new);
        try (ThreadPool pool = new ThreadPool(plan.threads())) {
            pool.run(thread -> teach(randoms[thread]));
        }
        progress.report(writer.positions());
    }

    private void teach(RandomGenerator random) throws IOException {
        try (Teacher teacher = teachers.start(Math.max(1, plan.sampling().branches()))) {
            Guide guide = new Guide(plan.sampling().guide());
            int shortlisted = plan.sampling().shortlists() ? plan.sampling().branches() : 0;
            Queue<SelfPlayGame> waiting = new ArrayDeque<>();
            while (!ended && writer.positions() < plan.positions()) {
                SelfPlayGame game =
                        waiting.size() < plan.pipeline() ? newGame(random) : next(teacher, guide, waiting, random);
                teacher.ask(game.board(), guide.shortlist(game.board(), shortlisted));
                waiting.add(game);
            }
        } finally {
            ended = true;
        }
    }

    private SelfPlayGame next(Teacher teacher, Guide guide, Queue<SelfPlayGame> waiting, RandomGenerator random)
            throws IOException {
        SelfPlayGame game = waiting.remove();
        Optional<LabelledGame> finished = game.advance(teacher.answer(game.board()), guide::move);
        if (finished.isEmpty()) {
            return game;
        }
        writer.append(finished.get());
        progress.update(writer.positions());
        return newGame(random);
    }

    private SelfPlayGame newGame(RandomGenerator random) {
        return new SelfPlayGame(plan.openings().pick(random), plan.sampling());
    }
}
