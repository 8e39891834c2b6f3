import dev.sluice.*;
import java.io.IOException;
import java.util.*;

@Workflow(start = "plan")
class Article {
  record Plan(List<String> topics, String title) {}

  record Review(boolean good) {}

  record Ok(boolean publish) {}

  @Node(next = {"search", "image"})
  Plan plan(String brief) { return null; }

  @Node(next = "write")
  @Each(of = "topics")
  @Retry(on = IOException.class, delay = "1s")
  String search(String topic) throws IOException { return ""; }

  @Node(next = "write")
  byte[] image(Plan plan) { return null; }

  @Node(next = "draft")
  @Join
  String write(@From("search") List<String> facts, @From("image") byte[] picture) { return ""; }

  @Node(next = "review")
  @Loop(max = 3)
  String draft(@From("write") String outline) { return ""; }

  @Node(routeOn = "good")
  @Route(when = "true", to = "ask")
  @Route(when = Route.DEFAULT, to = "draft")
  Review review(String text) { return null; }

  @Node(next = "publish")
  @Pause(response = Ok.class)
  String ask(@From("draft") String text) { return text; }

  @Node
  @OnError(on = IOException.class, to = "apologise")
  String publish(Ok ok) throws IOException { return ""; }

  @Node
  String apologise(Failure failure) { return ""; }
}
