import dev.sluice.*;
import java.util.*;

@Workflow(start = "listen")
class Chat {
  record Message(String text, boolean wantsTools) {}

  @Node(next = "model")
  @Loop(max = 20, per = Loop.RUN)
  @Pause(response = Message.class)
  String listen(List<Message> opening) { return "?"; }

  @Node(routeOn = "wantsTools")
  @Route(when = "true", to = "tools")
  @Route(when = Route.DEFAULT, to = "turn")
  Message model(@History({Workflow.INPUT, "listen", "model", "tools"}) List<Message> chat) { return chat.get(0); }

  @Node(next = "model")
  @Loop(max = 5, per = "listen", otherwise = "turn")
  @Delay("0.3s")
  List<Message> tools(Message request) { return List.of(); }

  @Node(next = "listen")
  List<Message> turn(@From("tools") Optional<List<Message>> last) { return List.of(); }

  static Runner<List<Message>, Void> use(ChatFlow flow) { return flow; }
}
