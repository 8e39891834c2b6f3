package dev.sluice.driver;

import static java.util.Objects.requireNonNull;

import dev.sluice.Failure;
import dev.sluice.Run;
import dev.sluice.Run.Status;
import dev.sluice.scheduler.Scheduler;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A run made by {@code call}. No engine keeps it, and it has no id unless somebody asks for one.
 */
public final class DirectCall implements Ledger {
  private final Binding binding;
  private final Services services;
  private @Nullable String id;
  private @Nullable UUID secret;
  private @Nullable Instant startedAt;
  private Status status = Status.RUNNING;
  private @Nullable Object result;
  private @Nullable Failure failure;

  private DirectCall(Binding binding, Services services) {
    this.binding = binding;
    this.services = services;
  }

  /** Runs a workflow that cannot pause, and returns its result. */
  public static @Nullable Object call(
      Binding binding, Services services, @Nullable Object input, Request request) {
    DirectCall call = new DirectCall(binding, services);
    Execution execution = new Execution(binding, services, call);
    execution.start(input, request);
    if (call.status != Status.COMPLETED) {
      throw Refusals.noResult(binding.name(), call.failure);
    }
    return call.result;
  }

  @Override
  public synchronized String id() {
    if (id == null) {
      id = Ids.next().toString();
      // Whoever hears of the run's end has heard of its start, and so has asked for its id by then.
      startedAt = services.time().now();
    }
    return id;
  }

  @Override
  public synchronized UUID secret() {
    if (secret == null) {
      secret = Ids.next();
    }
    return secret;
  }

  @Override
  public boolean isListed() {
    return false;
  }

  @Override
  public void pauseOpened(LivePause pause) {
    throw new IllegalStateException(
        binding.name() + " can pause, so it cannot be called for its result");
  }

  @Override
  public void pauseClosed(LivePause pause) {}

  @Override
  public void commit(Scheduler scheduler, Status now) {
    if (now != Status.RUNNING) {
      status = now;
      result = scheduler.result();
      failure = scheduler.failure();
    }
  }

  @Override
  public void stopped() {}

  @Override
  public synchronized Run<?> snapshot() {
    return new RunSnapshot<>(
        id(), binding.name(), requireNonNull(startedAt), status, result, failure, List.of());
  }
}
