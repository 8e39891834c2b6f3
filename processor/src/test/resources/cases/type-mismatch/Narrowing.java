import dev.sluice.*;

@Workflow(start = "fetch")
class Narrowing {
  sealed interface Result<T> {}

  record Ok<T>(T value) implements Result<T> {}

  record Retry<T>() implements Result<T> {}

  record Gone<T>() implements Result<T> {}

  @Node
  @Route(when = "Ok", to = "use")
  @Route(when = {"Retry", "Gone"}, to = "later")
  @Route(when = Route.DEFAULT, to = "later")
  Result<String> fetch() { return new Gone<>(); }

  @Node
  void use(Ok<Integer> ok) {}

  @Node
  void later(Retry<String> retry) {}
}
