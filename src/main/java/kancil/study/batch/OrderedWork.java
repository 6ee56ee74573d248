package kancil.study.batch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import kancil.study.Analyst;

/** Works on several items at once, each with an analyst of its own, and gives the results in the items' order. */
public final class OrderedWork<T> implements AutoCloseable {
    /** So many items wait for each thread, so that one long game does not leave the others idle. */
    private static final int BACKLOG = 8;

    /** The work on one item. */
    @FunctionalInterface
    public interface Task<T> {
        T run(Analyst analyst) throws IOException;
    }

    /** Takes the results. It is called on the workers' threads, but for one result at a time. */
    @FunctionalInterface
    public interface Sink<T> {
        void take(T result) throws IOException;
    }

    private final BlockingQueue<Analyst> idle;
    private final ExecutorService threads;
    private final Sink<T> sink;
    private final Deque<CompletableFuture<Void>> pending = new ArrayDeque<>();
    private final int capacity;
    private CompletableFuture<Void> last = CompletableFuture.completedFuture(null);

    public OrderedWork(List<Analyst> analysts, Sink<T> sink) {
        this.sink = sink;
        idle = new LinkedBlockingQueue<>(analysts);
        threads = Executors.newFixedThreadPool(analysts.size());
        capacity = BACKLOG * analysts.size();
    }

    /** Queues an item, and waits while too many are queued. Fails if an earlier one has. */
    public void submit(Task<T> task) throws IOException {
        last = last.thenAcceptBoth(CompletableFuture.supplyAsync(() -> run(task), threads), (before, result) -> {
            try {
                sink.take(result);
            } catch (IOException trouble) {
                throw new UncheckedIOException(trouble);
            }
        });
        pending.add(last);
        if (pending.size() > capacity) {
            await(pending.remove());
        }
    }

    /** Waits until every result has been given. */
    public void finish() throws IOException {
        while (!pending.isEmpty()) {
            await(pending.remove());
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private T run(Task<T> task) {
        Analyst analyst = idle.remove();
        try {
            return task.run(analyst);
        } catch (IOException trouble) {
            throw new UncheckedIOException(trouble);
        } finally {
            idle.add(analyst);
        }
    }

    private static void await(CompletableFuture<Void> step) throws IOException {
        try {
            step.join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof UncheckedIOException trouble) {
                throw trouble.getCause();
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }
}
