package dev.sluice.jdbc;

import dev.sluice.ChangedWorkflowException;
import dev.sluice.driver.Binding;
import dev.sluice.jdbc.format.StoredValues;
import dev.sluice.jdbc.sql.RunRow;
import dev.sluice.spi.Wiring;
import dev.sluice.values.ValueFormats;
import org.jspecify.annotations.Nullable;

/** A workflow that is registered with the engine, and the way that its values are stored. */
record StoredWorkflow(Binding binding, StoredValues values) {
  static StoredWorkflow of(Wiring wiring, ValueFormats formats) {
    StoredValues values = new StoredValues(formats);
    return new StoredWorkflow(values.bind(wiring, "a database"), values);
  }

  String name() {
    return binding.name();
  }

  /** Returns the value in a row's own text. */
  @Nullable Object read(RunRow run, String text) {
    try {
      return values.open(values.fromText(text));
    } catch (ChangedWorkflowException e) {
      throw changed(run, e);
    }
  }

  static ChangedWorkflowException changed(RunRow run, ChangedWorkflowException e) {
    return new ChangedWorkflowException(
        run.describe() + " does not fit this code, and is left as it is: " + e.getMessage(), e);
  }
}
