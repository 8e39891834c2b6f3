package dev.sluice.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** A method that is one switch. Where that is too large, its default goes on in another method. */
final class Switch {
  /** The most that one label compiles to, which is in a switch on strings. */
  private static final int LABEL_BYTES = 40;

  private static final int LABELS_PER_CASE = 50;

  private final MethodSpec signature;
  private final CodeBlock otherwise;

  /** The labels of each distinct body. */
  private final Map<String, Case> cases = new LinkedHashMap<>();

  /**
   * Begins a switch on the method's first parameter.
   *
   * @param otherwise the expression or {@code throw} of the default, with no semicolon
   */
  Switch(MethodSpec signature, CodeBlock otherwise) {
    this.signature = signature;
    this.otherwise = otherwise;
  }

  void add(List<CodeBlock> labels, CodeBlock expression) {
    addCase(labels, CodeBlock.of("$L;\n", expression));
  }

  void add(CodeBlock label, CodeBlock expression) {
    add(List.of(label), expression);
  }

  /** Adds a case that runs a statement and gives {@code null}. */
  void addVoid(CodeBlock label, CodeBlock statement) {
    addCase(List.of(label), CodeBlock.of("{\n$>$L;\nyield null;\n$<}\n", statement));
  }

  private void addCase(List<CodeBlock> labels, CodeBlock body) {
    cases
        .computeIfAbsent(
            body.toString(), text -> new Case(new ArrayList<>(), body, Split.bytes(text)))
        .labels()
        .addAll(labels);
  }

  List<MethodSpec> methods() {
    List<Case> pieces = cases.values().stream().flatMap(Case::pieces).toList();
    List<List<Case>> parts = Split.intoMethods(pieces, Case::bytes);
    List<MethodSpec> methods = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      CodeBlock rest = i + 1 < parts.size() ? callPart(signature, i + 1) : otherwise;
      methods.add(part(signature, i).addCode(body(parts.get(i), rest)).build());
    }
    return methods;
  }

  /** Begins one of the methods that a long one is cut into. The first is the method itself. */
  static MethodSpec.Builder part(MethodSpec whole, int index) {
    return index == 0
        ? whole.toBuilder()
        : MethodSpec.methodBuilder(partName(whole, index))
            .addModifiers(Modifier.PRIVATE)
            .returns(whole.returnType())
            .addParameters(whole.parameters())
            .addExceptions(whole.exceptions());
  }

  static CodeBlock callPart(MethodSpec whole, int index) {
    String arguments =
        whole.parameters().stream().map(ParameterSpec::name).collect(Collectors.joining(", "));
    return CodeBlock.of("$L($L)", partName(whole, index), arguments);
  }

  private static String partName(MethodSpec whole, int index) {
    return Names.part(whole.name() + "Part", index);
  }

  private CodeBlock body(List<Case> some, CodeBlock rest) {
    if (some.isEmpty()) {
      return CodeBlock.of("$L;\n", rest);
    }
    boolean returns = !signature.returnType().equals(TypeName.VOID);
    CodeBlock.Builder code = CodeBlock.builder();
    code.add("$Lswitch ($N) {\n$>", returns ? "return " : "", signature.parameters().get(0));
    for (Case each : some) {
      code.add("case $L -> $L", CodeBlock.join(each.labels(), ",$W"), each.body());
    }
    if (!rest.isEmpty()) {
      code.add("default -> $L;\n", rest);
    }
    return code.add("$<}$L\n", returns ? ";" : "").build();
  }

  private record Case(List<CodeBlock> labels, CodeBlock body, int bodyBytes) {
    Stream<Case> pieces() {
      return Split.every(LABELS_PER_CASE, labels).stream()
          .map(some -> new Case(some, body, bodyBytes));
    }

    int bytes() {
      return labels.size() * LABEL_BYTES + bodyBytes;
    }
  }
}
