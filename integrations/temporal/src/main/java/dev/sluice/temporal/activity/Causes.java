package dev.sluice.temporal.activity;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.sluice.Failure;
import dev.sluice.driver.Ids;
import dev.sluice.temporal.wire.Fault;
import dev.sluice.temporal.wire.OwnExceptions;
import org.jspecify.annotations.Nullable;

/** Keeps the latest exceptions that nodes threw here, so that their failures have a cause. */
public final class Causes {
  private static final int KEPT = 1_000;

  private final Cache<String, Throwable> byToken =
      CacheBuilder.newBuilder().maximumSize(KEPT).build();

  /** Creates it with no exception. */
  public Causes() {}

  String keep(Throwable thrown) {
    String token = Ids.next().toString();
    byToken.put(token, thrown);
    return token;
  }

  /** Returns a failure, with its exception where this process has that or can make it. */
  public Failure failureOf(Fault fault) {
    Throwable cause = causeOf(fault);
    return cause == null ? fault.withoutCause() : Failure.of(fault.node(), fault.attempts(), cause);
  }

  private @Nullable Throwable causeOf(Fault fault) {
    if (fault.token() != null) {
      return byToken.getIfPresent(fault.token());
    }
    if (fault.handled() == null) {
      return OwnExceptions.recreate(fault, null);
    }
    Throwable handled = causeOf(fault.handled());
    return handled == null ? null : OwnExceptions.recreate(fault, handled);
  }
}
