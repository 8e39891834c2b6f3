package dev.sluice.samples.codegen;

import dev.sluice.History;
import dev.sluice.Input;
import dev.sluice.Loop;
import dev.sluice.Node;
import dev.sluice.Route;
import dev.sluice.Workflow;
import java.io.IOException;
import java.util.List;

@Workflow(start = "generate")
final class CodeGeneration {
  /** Where a call to a language model goes. */
  interface Model {
    String write(String task, List<String> earlierErrors);
  }

  record Checked(String source, List<String> errors) {
    boolean compiles() {
      return errors.isEmpty();
    }

    @Override
    public String toString() {
      return compiles() ? "compiles" : String.join("; ", errors);
    }
  }

  private final Model model;

  CodeGeneration(Model model) {
    this.model = model;
  }

  @Node(next = "validate")
  @Loop(max = 3, otherwise = "giveUp")
  String generate(@Input String task, @History("validate") List<Checked> earlier) {
    return model.write(task, errorsOf(earlier));
  }

  @Node(routeOn = "compiles")
  @Route(when = "true", to = "accept")
  @Route(when = Route.DEFAULT, to = "generate")
  Checked validate(String source) throws IOException {
    return new Checked(source, Javac.errorsIn(source));
  }

  @Node
  String accept(Checked checked) {
    return checked.source();
  }

  @Node
  String giveUp(@History("validate") List<Checked> all) {
    return "// None of " + all.size() + " drafts compiled: " + errorsOf(all);
  }

  private static List<String> errorsOf(List<Checked> checks) {
    return checks.stream().flatMap(checked -> checked.errors().stream()).toList();
  }
}
