package dev.sluice.benchmarks;

/** The libraries that are compared. */
public enum Library {
  SLUICE,
  LANGCHAIN4J,
  LANGGRAPH4J,
  ALIBABA;

  Contender open() {
    return switch (this) {
      case SLUICE -> new SluiceContender();
      case LANGCHAIN4J -> new LangChain4jContender();
      case LANGGRAPH4J -> new LangGraph4jContender();
      case ALIBABA -> new AlibabaContender();
    };
  }
}
