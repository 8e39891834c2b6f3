package dev.sluice.jdbc.sql;

import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets concurrent runs share a transaction. It has no thread: whoever finds the way free writes for
 * all who are waiting, so a lone caller pays for no hand-off.
 */
final class GroupWriter {
  private static final int MAX_COMMITS = 1_000;

  private final Database database;
  private final ArrayDeque<Waiter> waiting = new ArrayDeque<>();
  private boolean writing;

  GroupWriter(Database database) {
    this.database = database;
  }

  /** Returns whether the commit is known to be stored. If not, it may be, or be nobody's fault. */
  boolean write(Commit commit) {
    Waiter me = new Waiter(commit);
    synchronized (this) {
      if (writing) {
        waiting.add(me);
      } else {
        writing = true;
        me.turn = Turn.LEAD;
      }
    }
    Turn turn = me.await();
    return turn == Turn.LEAD ? lead(me) : turn == Turn.STORED;
  }

  private boolean lead(Waiter me) {
    List<Waiter> followers = takeFollowers();
    List<Commit> commits = new ArrayList<>(followers.size() + 1);
    commits.add(me.commit);
    followers.forEach(follower -> commits.add(follower.commit));
    boolean stored = false;
    try {
      stored = Database.uninterrupted(() -> database.write(commits));
    } catch (SQLException | RuntimeException e) {
      // Each commit is tried again alone, which shows whose failure this is.
    } finally {
      passOn();
      for (Waiter follower : followers) {
        follower.wake(stored ? Turn.STORED : Turn.UNKNOWN);
      }
    }
    return stored;
  }

  private synchronized List<Waiter> takeFollowers() {
    List<Waiter> followers = new ArrayList<>(waiting.size());
    for (long chars = 0;
        !waiting.isEmpty() && followers.size() < MAX_COMMITS && chars < Commit.FULL_CHARS; ) {
      Waiter follower = waiting.remove();
      followers.add(follower);
      chars += follower.commit.chars();
    }
    return followers;
  }

  private void passOn() {
    Waiter next;
    synchronized (this) {
      next = waiting.poll();
      if (next == null) {
        writing = false;
        return;
      }
    }
    next.wake(Turn.LEAD);
  }

  private enum Turn {
    WAIT,
    LEAD,
    STORED,
    UNKNOWN
  }

  private static final class Waiter {
    final Commit commit;
    private final Thread thread = Thread.currentThread();
    volatile Turn turn = Turn.WAIT;

    Waiter(Commit commit) {
      this.commit = commit;
    }

    Turn await() {
      boolean interrupted = false;
      while (turn == Turn.WAIT) {
        LockSupport.park(this);
        interrupted |= Thread.interrupted();
      }
      if (interrupted) {
        thread.interrupt();
      }
      return turn;
    }

    void wake(Turn next) {
      turn = next;
      LockSupport.unpark(thread);
    }
  }
}
