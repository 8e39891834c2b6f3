import dev.sluice.*;
import java.util.*;

@Workflow(flow = "ChatFile.flow")
class ChatFile {
  record Message(String text, boolean wantsTools) {}

  String listen(List<Message> opening) { return "?"; }

  Message model(@History({Workflow.INPUT, "listen", "model", "tools"}) List<Message> chat) { return chat.get(0); }

  List<Message> tools(Message request) { return List.of(); }

  List<Message> turn(@From("tools") Optional<List<Message>> last) { return List.of(); }

  static Runner<List<Message>, Void> use(ChatFileFlow flow) { return flow; }
}
