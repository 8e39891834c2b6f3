package dev.sluice.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.testing.compile.JavaFileObjects;
import com.sun.source.util.JavacTask;
import dev.sluice.processor.source.Reporter;
import dev.sluice.processor.write.FlowWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * A target for Jazzer: the processor, from reading to writing, on a .flow file for the class in
 * {@code fuzz/}. One compilation serves every input, since starting javac would take most of the
 * time.
 */
public final class FlowFuzzer {
  private static final List<String> STATEMENTS =
      List.of(
          "%s -> %s",
          "%s -> (%s, %s)",
          "%s -> (%s, %s, %s)",
          "route %s { LOW -> %s  default -> %s }",
          "route %s { x -> (%s, %s)  default -> %s }",
          "route %s { Round -> %s  default -> %s }",
          "route %s by ok { true -> %s  default -> end }",
          "loop %s max 3",
          "loop %s max 2147483647 -> %s",
          "loop %s max 2 per \"%s\" -> %s",
          "retry %s on Exception attempts 2147483647 onlyIf m delayFrom n",
          "timeout %s 36000d",
          "delay %s 5m",
          "pause %s response String expires 1h -> %s",
          "pause %s response Shape",
          "error %s -> %s",
          "join %s",
          "cancelOthers %s",
          "each %s fallback o",
          "each %s of items",
          "subflow %s",
          "atMostOnce %s");
  private static final List<String> NAMES =
      List.of("a b c d e f g h i j k l p q r end fail".split(" "));

  private static final JavacTask COMPILATION = compile();
  private static final TypeElement WORKFLOW = COMPILATION.getElements().getTypeElement("Fuzzed");

  private FlowFuzzer() {}

  /**
   * Takes bytes as the file. Edits of text seldom leave it whole, so where the first byte is not
   * ASCII the rest choose statements instead, which all parse.
   */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    process(input.length > 0 && input[0] < 0 ? statements(input) : input);
  }

  /** Returns the errors for a file, and throws unless each has a code and is reported once. */
  static List<String> process(byte[] file) throws IOException {
    Filer filer = fake(Filer.class, (method, arguments) -> new InMemory(file));
    Map<String, Object> tools =
        Map.of(
            "getElementUtils",
            COMPILATION.getElements(),
            "getTypeUtils",
            COMPILATION.getTypes(),
            "getFiler",
            filer);
    ProcessingEnvironment environment =
        fake(ProcessingEnvironment.class, (method, arguments) -> tools.get(method));
    Verdict verdict = new Analyser(environment, Set.of()).analyse(WORKFLOW);
    if (verdict.sound().isPresent()) {
      new FlowWriter(environment)
          .write(verdict.sound().get().graph(), verdict.sound().get().binding());
    }
    List<String> errors = new ArrayList<>();
    new Reporter(fake(Messager.class, (method, arguments) -> errors.add(arguments[1].toString())))
        .report(WORKFLOW, verdict.findings().errors());
    Set<String> headlines = new HashSet<>();
    for (String error : errors) {
      String headline = error.lines().findFirst().orElseThrow();
      if (!headline.contains("[sluice:")
          || (headline.startsWith("Fuzzed.flow:") && !headlines.add(headline))) {
        throw new AssertionError("uncoded or repeated: " + headline);
      }
    }
    return errors;
  }

  /** Each five bytes choose a statement about a node that the file has led to already. */
  static byte[] statements(byte[] choices) {
    StringBuilder text = new StringBuilder("start -> a\n");
    List<String> reached = new ArrayList<>(List.of("a"));
    Set<String> stated = new HashSet<>();
    for (int i = 1; i + 4 < choices.length; i += 5) {
      String form = pick(STATEMENTS, choices[i]);
      // A node has an edge or routes, and each other statement once.
      String kind = form.replace("%s", "route").split(" ", -1)[0];
      String node = pick(reached, choices[i + 1]);
      List<String> others =
          IntStream.range(i + 2, i + 5).mapToObj(at -> pick(NAMES, choices[at])).toList();
      if (stated.add(kind + node)) {
        text.append(form.formatted(node, others.get(0), others.get(1), others.get(2))).append('\n');
        others.stream()
            .limit(form.split("%s", -1).length - 2)
            .filter(name -> name.length() == 1 && !reached.contains(name))
            .forEach(reached::add);
      }
    }
    return text.toString().getBytes(UTF_8);
  }

  private static String pick(List<String> options, byte choice) {
    return options.get(Math.floorMod(choice, options.size()));
  }

  private static JavacTask compile() {
    List<JavaFileObject> sources = List.of(JavaFileObjects.forResource("fuzz/Fuzzed.java"));
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, List.of("-proc:none"), null, sources);
    try {
      task.analyze();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return task;
  }

  private static <T> T fake(Class<T> type, BiFunction<String, Object[], Object> answers) {
    return type.cast(
        Proxy.newProxyInstance(
            FlowFuzzer.class.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> answers.apply(method.getName(), arguments)));
  }

  private static final class InMemory extends SimpleJavaFileObject {
    private final byte[] content;

    InMemory(byte[] content) {
      super(URI.create("memory:/Fuzzed"), Kind.OTHER);
      this.content = content;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(content);
    }

    @Override
    public Writer openWriter() {
      return Writer.nullWriter();
    }
  }
}
