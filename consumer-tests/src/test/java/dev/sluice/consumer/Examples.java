package dev.sluice.consumer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The Java blocks of a page as a program. Imports hold for the whole page, a block of types is a
 * source file, and the other blocks are the statements of {@code Main}, in order.
 */
final class Examples {
  static final String PACKAGE = "example";
  static final String MAIN = PACKAGE + ".Main";

  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;\\R");
  private static final Pattern TYPE =
      Pattern.compile(
          "(?m)^(?:(?:public|final|sealed|abstract) )*(?:class|record|interface|enum) (\\w+)");
  private static final Pattern PRINTS =
      Pattern.compile("System\\.out\\.println\\(.*\\);\\s*// (.*)");
  private static final Pattern FLOW_FILE = Pattern.compile("\\A(?:#|//) (\\w+\\.flow)\\R");

  /** The text of each source or .flow file, by its name. */
  final Map<String, String> files = new LinkedHashMap<>();

  final List<String> expectedOutput = new ArrayList<>();

  Examples(DocPage page) {
    StringBuilder imports = new StringBuilder("package " + PACKAGE + ";\nimport dev.sluice.*;\n");
    Map<String, String> types = new LinkedHashMap<>();
    StringBuilder run = new StringBuilder();
    StringBuilder notRun = new StringBuilder();
    for (DocPage.Block block : page.blocks()) {
      Matcher flowFile = FLOW_FILE.matcher(block.text());
      if (flowFile.find()) {
        files.put(flowFile.group(1), block.text());
      } else if (block.fence().equals("java") || block.fence().equals("java no-run")) {
        IMPORT.matcher(block.text()).results().forEach(line -> imports.append(line.group()));
        String code = IMPORT.matcher(block.text()).replaceAll("");
        Optional<String> type = fileNameOf(code);
        if (type.isPresent()) {
          types.put(type.get(), code);
        } else if (block.fence().equals("java")) {
          run.append(code);
          PRINTS.matcher(code).results().forEach(line -> expectedOutput.add(line.group(1)));
        } else {
          notRun.append(code);
        }
      }
    }
    if (!types.isEmpty() || !run.isEmpty() || !notRun.isEmpty()) {
      types.put(
          "Main",
          "public class Main {\npublic static void main(String[] args) throws Exception {\n%s\nif (args.length > 0) {\n%s\n}}}\n"
              .formatted(run, notRun));
    }
    types.forEach((name, code) -> files.put(name + ".java", imports + code));
  }

  private static Optional<String> fileNameOf(String code) {
    return TYPE.matcher(code)
        .results()
        .max(Comparator.comparing(type -> type.group().startsWith("public")))
        .map(type -> type.group(1));
  }

  /** Writes the files, Java and .flow, under these two roots. */
  void writeTo(Path sources, Path resources) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path folder = (file.getKey().endsWith(".java") ? sources : resources).resolve(PACKAGE);
      Files.writeString(Files.createDirectories(folder).resolve(file.getKey()), file.getValue());
    }
  }
}
