package dev.sluice.temporal.wire;

import io.temporal.common.converter.RawValue;
import io.temporal.workflow.QueryMethod;
import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.UpdateMethod;
import io.temporal.workflow.UpdateValidatorMethod;

/**
 * What can be sent to a run. An update that its validator refuses leaves nothing in the history.
 */
public interface RunMessages {
  /** The name of {@link #reply}. */
  String REPLY = "reply";

  /** The name of {@link #resume}. */
  String RESUME = "resume";

  /** The name of {@link #step}. */
  String STEP = "step";

  /** The name of {@link #view}. */
  String VIEW = "view";

  /** The name of {@link #question}. */
  String QUESTION = "question";

  /** The type of the failure with which an update is refused. */
  String REFUSED = "Refused";

  /** Why a run that has closed, or is about to, takes no update. */
  String TOO_LATE = "the run has closed on Temporal: its resume window is over, or it had none";

  /** Answers a pause with a {@link Value} that the client has checked. */
  @UpdateMethod(name = REPLY)
  void reply(String pauseId, RawValue reply);

  /** Refuses a reply to a pause that is not open. */
  @UpdateValidatorMethod(updateName = REPLY)
  void checkReply(String pauseId, RawValue reply);

  /** Goes on with a failed run. */
  @UpdateMethod(name = RESUME)
  void resume(boolean mayRepeat);

  /** Refuses to resume a run that has not failed, or that would repeat what it must not. */
  @UpdateValidatorMethod(updateName = RESUME)
  void checkResume(boolean mayRepeat);

  /** Records the {@link Value} of a step, unless the call with this ticket is over. */
  @SignalMethod(name = STEP)
  void step(long ticket, String name, RawValue result);

  /** Returns the {@link View}, with the pauses whose tickets are above {@code after}. */
  @QueryMethod(name = VIEW)
  RawValue view(long after);

  /** Returns the {@link View}, with no pause but this one. */
  @QueryMethod(name = QUESTION)
  RawValue question(String pauseId);
}
