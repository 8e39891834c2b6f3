package dev.sluice.driver;

import dev.sluice.scheduler.Visit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has happened to a run on other threads. The first to bring news waits for the run's lock and
 * then tells all that has come. So a busy run holds up two threads and not thousands, and news that
 * comes together shares a commit.
 */
final class Inbox {
  private final Execution execution;
  private List<News> waiting = new ArrayList<>(1);
  private boolean tellerIsComing;

  /** A deadline cannot leave its news to a thread that may be virtual, and get no carrier. */
  private boolean urgentTellerIsComing;

  Inbox(Execution execution) {
    this.execution = execution;
  }

  /** An attempt has its outcome. Returns the next attempt for this thread, if it is free. */
  @Nullable NodeAttempt ended(NodeAttempt attempt, boolean threadIsFree) {
    if (!post(new News(attempt.visit, attempt, false))) {
      return null;
    }
    execution.lock.lock();
    return tellAndUnlock(take(false), threadIsFree);
  }

  /** A timer, or the deadline of an attempt, has come. */
  void timeIsUp(Visit visit, Object effect) {
    if (post(new News(visit, effect, true))) {
      execution.lock.lockUrgently();
      tellAndUnlock(take(true), false);
    }
  }

  /** Returns whether this thread is to tell the news. */
  private synchronized boolean post(News news) {
    waiting.add(news);
    if (urgentTellerIsComing || (tellerIsComing && !news.timeIsUp)) {
      return false;
    }
    setComing(news.timeIsUp, true);
    return true;
  }

  private synchronized List<News> take(boolean urgent) {
    setComing(urgent, false);
    List<News> taken = waiting;
    waiting = new ArrayList<>(1);
    return taken;
  }

  private void setComing(boolean urgent, boolean coming) {
    if (urgent) {
      urgentTellerIsComing = coming;
    } else {
      tellerIsComing = coming;
    }
  }

  private @Nullable NodeAttempt tellAndUnlock(List<News> all, boolean threadIsFree) {
    try {
      boolean any = false;
      for (News news : all) {
        if (RunEffects.isUnderWay(news.visit, news.effect)) {
          if (any) {
            execution.ledger.endStep(execution.scheduler);
          }
          tell(news);
          any = true;
        }
      }
      return any ? execution.settle(threadIsFree) : null;
    } catch (RunLostException e) {
      execution.letGo();
      return null;
    } finally {
      execution.lock.unlock();
    }
  }

  private void tell(News news) {
    if (news.timeIsUp) {
      execution.fire(news.visit);
    } else {
      NodeAttempt attempt = (NodeAttempt) news.effect;
      execution.effects.dispatcher().over(attempt, false);
      execution.conclude(news.visit, attempt.outcome());
    }
  }

  private record News(Visit visit, Object effect, boolean timeIsUp) {}
}
