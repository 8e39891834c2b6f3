import dev.sluice.*;

@Workflow(flow = "QuoteFile.flow")
class QuoteFile {
  int price() { return 1; }

  void tax(@From("price") int price) {}

  void total() {}
}
