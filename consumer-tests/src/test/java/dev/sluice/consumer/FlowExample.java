package dev.sluice.consumer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The example from the page on .flow files, in a project's folders. */
final class FlowExample {
  final Path flow;
  final Path workflow;
  final Path main;

  FlowExample(Path sources, Path resources) throws IOException {
    new Examples(DocPage.named("flow-files")).writeTo(sources, resources);
    flow = resources.resolve(Examples.PACKAGE).resolve("Refund.flow");
    workflow = sources.resolve(Examples.PACKAGE).resolve("Refund.java");
    main = workflow.resolveSibling("Main.java");
  }

  /** Edits the file's route for the claim that the example makes, which at first leads to "pay". */
  void routeTo(String target) throws IOException {
    Files.writeString(flow, Files.readString(flow).replaceFirst("(LOW +-> )\\w+", "$1" + target));
  }
}
