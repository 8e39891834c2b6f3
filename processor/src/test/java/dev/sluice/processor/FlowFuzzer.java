package dev.sluice.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.testing.compile.JavaFileObjects;
import com.sun.source.util.JavacTask;
import dev.sluice.Workflow;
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
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * A target for Jazzer: the whole processor, on a .flow file for the class in {@code fuzz/}. One
 * compilation serves every input, since starting javac would take most of the time.
 */
public final class FlowFuzzer {
  private static final List<String> STATEMENTS =
      List.of(
          "%s -> %s",
          "%s -> %s -> %s",
          "%s -> (%s, %s)",
          "%s -> (%s, %s) -> %s\njoin %4$s",
          "route %s { LOW -> %s  default -> %s }",
          "route %s { x -> (%s, %s)  default -> %s }",
          "route %s { Round -> %s  default -> %s }",
          "route %s by ok { true -> %s  default -> end }",
          "loop %s max 3",
          "loop %s max 2147483647 -> %s",
          "loop %s max 2 per %s -> %s",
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

  private FlowFuzzer() {}

  /** Takes bytes as the file, unless the first is zero: the rest then choose sound statements. */
  public static void fuzzerTestOneInput(byte[] input) {
    process(input.length > 0 && input[0] == 0 ? statements(input) : input);
  }

  /** Returns the errors for a file, and throws unless each has a code and is reported once. */
  static List<String> process(byte[] file) {
    List<String> errors = new ArrayList<>();
    Elements elements = COMPILATION.getElements();
    Messager messager =
        fake(
            Messager.class,
            (method, arguments) ->
                arguments[0] == Diagnostic.Kind.ERROR && errors.add(arguments[1].toString()));
    Filer filer = fake(Filer.class, (method, arguments) -> new InMemory(file));
    Map<String, Object> environment =
        Map.of(
            "getElementUtils",
            elements,
            "getTypeUtils",
            COMPILATION.getTypes(),
            "getMessager",
            messager,
            "getFiler",
            filer,
            "getOptions",
            Map.of());
    Set<TypeElement> workflows = Set.of(elements.getTypeElement("Fuzzed"));

    SluiceProcessor processor = new SluiceProcessor();
    processor.init(
        fake(ProcessingEnvironment.class, (method, arguments) -> environment.get(method)));
    processor.process(
        Set.of(elements.getTypeElement(Workflow.class.getName())),
        fake(
            RoundEnvironment.class,
            (method, arguments) -> method.equals("getRootElements") ? Set.of() : workflows));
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

  static byte[] statements(byte[] choices) {
    StringBuilder text = new StringBuilder("start -> a\n");
    for (int i = 1; i + 4 < choices.length; i += 5) {
      Object[] names =
          IntStream.rangeClosed(i + 1, i + 4).mapToObj(at -> pick(NAMES, choices[at])).toArray();
      text.append(pick(STATEMENTS, choices[i]).formatted(names)).append('\n');
    }
    return text.toString().getBytes(UTF_8);
  }

  private static String pick(List<String> options, byte choice) {
    return options.get(Math.floorMod(choice, options.size()));
  }

  private static JavacTask compile() {
    try {
      JavaFileObject source = JavaFileObjects.forResource("fuzz/Fuzzed.java");
      JavacTask task =
          (JavacTask)
              ToolProvider.getSystemJavaCompiler()
                  .getTask(null, null, null, List.of("-proc:none"), null, List.of(source));
      task.analyze();
      return task;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
