import dev.sluice.*;

@Workflow(flow = "SealedFile.flow")
class SealedFile {
  sealed interface Step<T> {}

  record Answer<T>(T value) implements Step<T> {}

  sealed interface Call<T> extends Step<T> {}

  record Search<T>(String query) implements Call<T> {}

  record Compute<T>(String sum) implements Call<T> {}

  Step<String> think() { return new Answer<>("42"); }

  void search(Search<String> search) {}

  void call(Call<?> call) {}

  static Runner<Void, Answer<String>> use(SealedFileFlow flow) { return flow; }
}
