import dev.sluice.*;

@Workflow(flow = "NarrowingFile.flow")
class NarrowingFile {
  sealed interface Result<T> {}

  record Ok<T>(T value) implements Result<T> {}

  record Retry<T>() implements Result<T> {}

  record Gone<T>() implements Result<T> {}

  Result<String> fetch() { return new Gone<>(); }

  void use(Ok<Integer> ok) {}

  void later(Retry<String> retry) {}
}
