package dev.sluice.processor;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.sluice.Node;
import dev.sluice.Workflow;
import dev.sluice.graph.Graph;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.diagnostic.Diagnostic;
import dev.sluice.processor.source.CodePlace;
import dev.sluice.processor.source.Reporter;
import dev.sluice.processor.write.FlowWriter;
import dev.sluice.processor.write.ReviewPage;
import java.io.IOException;
import java.io.Writer;
import java.lang.annotation.Annotation;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Proves each {@link Workflow} class sound and writes its runner. A workflow with errors gets a
 * stub instead, so that its callers add no errors of their own.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes("dev.sluice.*")
@SupportedOptions(SluiceProcessor.DOCS_OPTION)
public final class SluiceProcessor extends AbstractProcessor {
  /** Names a folder that gets a page for each workflow. */
  static final String DOCS_OPTION = "sluice.docs";

  private final Set<String> seen = new HashSet<>();

  /** By name, since an element does not outlive its round. */
  private final Set<String> pending = new TreeSet<>();

  private int rounds;

  /** Creates the processor. The compiler calls this. */
  public SluiceProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, they would draw -Xlint warnings.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    List<TypeElement> workflows =
        ElementFilter.typesIn(annotated(Workflow.class, annotations, round));
    workflows.forEach(type -> pending.add(type.getQualifiedName().toString()));
    ForgottenWorkflows.report(
        annotated(Node.class, annotations, round),
        workflows,
        processingEnv.getTypeUtils(),
        new Reporter(processingEnv.getMessager()));
    rounds++;
    seen.addAll(pending);
    Analyser analyser = new Analyser(processingEnv, seen);
    for (String name : List.copyOf(pending)) {
      Verdict verdict =
          analyser.analyse(requireNonNull(processingEnv.getElementUtils().getTypeElement(name)));
      if (verdict.findings().isProvisional() && !round.getRootElements().isEmpty()) {
        askForAnotherRound(verdict.outline().type());
      } else {
        pending.remove(name);
        conclude(verdict);
      }
    }

    return true;
  }

  private static List<Element> annotated(
      Class<? extends Annotation> type,
      Set<? extends TypeElement> present,
      RoundEnvironment round) {
    return present.stream()
        .filter(annotation -> annotation.getQualifiedName().contentEquals(type.getName()))
        .<Element>flatMap(annotation -> round.getElementsAnnotatedWith(annotation).stream())
        .toList();
  }

  /**
   * A stub that is written in the last round comes too late for its callers. A source file that
   * declares nothing brings a round before that one, whose lack of classes shows that no more will
   * come.
   */
  private void askForAnotherRound(TypeElement workflow) {
    String name = FlowWriter.generatedName(workflow) + "Round" + rounds;
    try (Writer out = processingEnv.getFiler().createSourceFile(name, workflow).openWriter()) {
      out.write("// Sluice wrote this to wait a round for a type that was not generated yet.\n");
    } catch (IOException e) {
      // The last round still comes, and the workflow is dealt with then.
    }
  }

  private void conclude(Verdict verdict) {
    TypeElement type = verdict.outline().type();
    Reporter reporter = new Reporter(processingEnv.getMessager());
    reporter.report(type, verdict.findings().errors());
    verdict.findings().notes().forEach(note -> reporter.note(type, note));
    FlowWriter writer = new FlowWriter(processingEnv);
    try {
      if (verdict.sound().isPresent()) {
        writer.write(verdict.sound().get().graph(), verdict.sound().get().binding());
        document(type, verdict.sound().get().graph(), reporter);
      } else {
        writer.writeStub(verdict.outline());
      }
    } catch (IOException e) {
      String hint =
          e instanceof FilerException
              ? "The package has a class of that name already. Rename that, or the workflow."
              : e.toString();
      String message = "cannot generate " + FlowWriter.generatedName(type);
      reporter.report(
          type, List.of(Diagnostic.of(CodePlace.of(type), Code.BAD_VALUE, message, hint)));
    }
  }

  private void document(TypeElement type, Graph graph, Reporter reporter) {
    String folder = processingEnv.getOptions().get(DOCS_OPTION);
    if (folder == null) {
      return;
    }
    try {
      ReviewPage.write(graph, Path.of(folder));
    } catch (IOException | InvalidPathException e) {
      String message = "cannot write the page of " + type.getSimpleName() + " into " + folder;
      String fix = "Give -A" + DOCS_OPTION + " a folder that can be written to.";
      reporter.report(
          type,
          List.of(Diagnostic.of(CodePlace.of(type), Code.BAD_VALUE, message, e.toString(), fix)));
    }
  }
}
