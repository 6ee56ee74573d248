package kancil.train;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** A fixed number of threads that each do their share of one job at a time. */
public final class ThreadPool implements AutoCloseable {
    /** The share of one thread. */
    @FunctionalInterface
    public interface Job {
        void run(int thread) throws IOException;
    }

    private final int size;
    private final ExecutorService threads;

    public ThreadPool(int size) {
        this.size = size;
        threads = Executors.newFixedThreadPool(size);
    }

    public int size() {
        return size;
    }

    /** Waits for every share, then throws the first failure as it was. */
    public void run(Job job) throws IOException {
        List<Callable<Integer>> shares = IntStream.range(0, size)
                .<Callable<Integer>>mapToObj(thread -> () -> {
                    job.run(thread);
                    return thread;
                })
                .toList();
        try {
            for (Future<Integer> share : threads.invokeAll(shares)) {
                share.get();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof IOException trouble) {
                throw trouble;
            }
            throw failure.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(failure);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
