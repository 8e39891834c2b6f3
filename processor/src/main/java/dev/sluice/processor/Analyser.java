package dev.sluice.processor;

import dev.sluice.processor.analysis.Analysis;
import dev.sluice.processor.bind.Binder;
import dev.sluice.processor.bind.Bound;
import dev.sluice.processor.bind.Children;
import dev.sluice.processor.check.GraphChecks;
import dev.sluice.processor.check.IdleSettings;
import dev.sluice.processor.diagnostic.Code;
import dev.sluice.processor.lower.Lowering;
import dev.sluice.processor.model.Place;
import dev.sluice.processor.read.Reading;
import dev.sluice.processor.read.UnusedMethods;
import dev.sluice.processor.read.WorkflowReader;
import dev.sluice.processor.source.Findings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/** Takes workflows from source to verdict, each once in a round, however many parents it has. */
final class Analyser implements Children {
  private static final int MAX_NESTING = 64;

  private final ProcessingEnvironment environment;
  private final Set<String> beingCompiled;
  private final Map<TypeElement, Verdict> verdicts = new HashMap<>();
  private final List<TypeElement> ancestors = new ArrayList<>();

  /** Takes the names of the workflows in this compilation, which report their own errors. */
  Analyser(ProcessingEnvironment environment, Set<String> beingCompiled) {
    this.environment = environment;
    this.beingCompiled = beingCompiled;
  }

  Verdict analyse(TypeElement type) {
    Verdict verdict = verdicts.get(type);
    if (verdict == null) {
      ancestors.add(type);
      try {
        verdict = judge(type);
      } finally {
        ancestors.remove(type);
      }
      verdicts.put(type, verdict);
    }
    return verdict;
  }

  private Verdict judge(TypeElement type) {
    Findings findings = new Findings();
    Binder binder = new Binder(type, environment, findings);
    Optional<Reading> reading =
        binder.acceptsClass()
            ? new WorkflowReader(type, environment, findings).read()
            : Optional.empty();
    if (reading.isEmpty()) {
      return new Verdict(binder.blankOutline(), Optional.empty(), findings);
    }
    Bound bound = binder.bind(reading.get(), this);
    Analysis analysis = Analysis.of(bound.model());
    findings.addAll(GraphChecks.run(analysis));
    UnusedMethods.report(type, reading.get(), findings);
    if (!findings.isEmpty() || bound.binding().isEmpty()) {
      return new Verdict(bound.outline(), Optional.empty(), findings);
    }
    IdleSettings.of(analysis).forEach(findings::note);
    Child sound = new Child(Lowering.of(analysis), bound.binding().get());
    return new Verdict(bound.outline(), Optional.of(sound), findings);
  }

  @Override
  public Optional<Child> get(TypeElement type, Place place, Findings findings) {
    if (ancestors.contains(type)) {
      String ring =
          Stream.concat(ancestors.stream().skip(ancestors.indexOf(type)), Stream.of(type))
              .map(TypeElement::getSimpleName)
              .collect(Collectors.joining(" -> "));
      findings.error(
          place,
          Code.UNBOUNDED_LOOP,
          "workflow " + type.getSimpleName() + " contains itself: " + ring,
          "Nothing would bound how deep a run goes. Repeat the work with a bounded loop instead.");
      return Optional.empty();
    }
    if (ancestors.size() >= MAX_NESTING) {
      findings.error(
          place,
          Code.BAD_VALUE,
          "subflows are nested more than " + MAX_NESTING + " deep",
          "Merge some of them.");
      return Optional.empty();
    }
    Verdict child = analyse(type);
    if (child.findings().isProvisional()) {
      findings.mayChange();
    }
    if (child.sound().isEmpty() && !beingCompiled.contains(type.getQualifiedName().toString())) {
      findings.error(
          place,
          Code.BAD_VALUE,
          "workflow " + type.getSimpleName() + ", from the class path, cannot be used as a subflow",
          child.findings().errors().stream()
              .findFirst()
              .map(error -> "Its first error is: " + error.message() + ".")
              .orElse(""),
          "Build it with Sluice's processor, and keep its .flow file and the types that it uses on the class path.");
    }
    return child.sound();
  }
}
