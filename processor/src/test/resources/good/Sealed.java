import dev.sluice.*;

@Workflow(start = "think")
class Sealed {
  sealed interface Step<T> {}

  record Answer<T>(T value) implements Step<T> {}

  sealed interface Call<T> extends Step<T> {}

  record Search<T>(String query) implements Call<T> {}

  record Compute<T>(String sum) implements Call<T> {}

  @Node
  @Route(when = "Answer", to = Route.END)
  @Route(when = "Search", to = "search")
  @Route(when = "Compute", to = "call")
  @Route(when = Route.DEFAULT, to = Route.FAIL)
  @Loop(max = 5)
  Step<String> think() { return new Answer<>("42"); }

  @Node(next = "think")
  void search(Search<String> search) {}

  @Node(next = "think")
  void call(Call<?> call) {}

  static Runner<Void, Answer<String>> use(SealedFlow flow) { return flow; }
}
