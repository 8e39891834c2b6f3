import dev.sluice.Workflow;

/** Nothing says where HIGH goes. */
@Workflow(flow = "MissingDefault.flow")
class MissingDefault {
  enum Risk {
    LOW,
    HIGH
  }

  record Assessment(Risk risk) {}

  Assessment assess(int amount) {
    return new Assessment(amount < 100 ? Risk.LOW : Risk.HIGH);
  }

  void pay() {}
}
