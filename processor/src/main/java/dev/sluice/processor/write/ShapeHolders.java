package dev.sluice.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.sluice.processor.shape.Definition;
import dev.sluice.processor.shape.Definition.Component;
import dev.sluice.processor.shape.Definition.OfRecord;
import dev.sluice.processor.shape.Definition.OfSealed;
import dev.sluice.processor.shape.Form;
import dev.sluice.processor.shape.ShapeReader;
import dev.sluice.processor.shape.TypeShape;
import dev.sluice.spi.shape.RecordShape;
import dev.sluice.spi.shape.Shapes;
import dev.sluice.spi.shape.ValueShape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Writes the run-time shapes of a workflow, as constants of nested classes that load on first use.
 * A constant refers directly only to those before it, so the classes initialize in order.
 */
final class ShapeHolders {
  /** Keeps each class's initializer within a method's size. */
  private static final int FIELDS_PER_HOLDER = 100;

  private final TypeElement workflow;
  private final ShapeReader reader;
  private final NameAllocator names = new NameAllocator();
  private final List<TypeSpec.Builder> holders = new ArrayList<>();
  private final Map<String, Slot> slots = new HashMap<>();
  private final Set<String> written = new HashSet<>();
  private int fields;

  ShapeHolders(TypeElement workflow, ShapeReader reader) {
    this.workflow = workflow;
    this.reader = reader;
  }

  /** Returns an expression for the shape of a pause's reply, and declares what that needs. */
  CodeBlock ofReply(TypeMirror type, String node) {
    return of(type, node + "Reply", /* checksValues= */ true).orElseThrow();
  }

  /**
   * Does the same for the input, if it has a shape. Replies come first, as they may share a part.
   */
  Optional<CodeBlock> ofInput(TypeMirror type) {
    return of(type, "input", /* checksValues= */ false);
  }

  private Optional<CodeBlock> of(TypeMirror type, String purpose, boolean checksValues) {
    if (!(reader.ofResponse(type, workflow) instanceof TypeShape shape)) {
      return Optional.empty();
    }
    List<Definition> fresh = new ArrayList<>();
    for (Definition definition : shape.definitions().values()) {
      if (definition instanceof OfSealed sealed) {
        sealed.variants().forEach(variant -> reserve(variant, fresh));
      }
      reserve(definition, fresh);
    }
    fresh.forEach(definition -> define(definition, checksValues));
    CodeBlock code = code(shape.root());
    if (shape.root() instanceof Form.Named || shape.root() instanceof Form.Simple) {
      return Optional.of(code);
    }
    Slot slot = newSlot(purpose, 1);
    declare(slot, ClassName.get(ValueShape.class), code);
    return Optional.of(slot.reference());
  }

  List<TypeSpec> classes() {
    return holders.stream().map(TypeSpec.Builder::build).toList();
  }

  private void reserve(Definition definition, List<Definition> fresh) {
    if (!slots.containsKey(definition.key())) {
      int size =
          definition instanceof OfRecord record
              ? record.components().size()
              : ((OfSealed) definition).variants().size() / 4;
      slots.put(definition.key(), newSlot(definition.name(), 1 + size));
      fresh.add(definition);
    }
  }

  private Slot newSlot(String name, int size) {
    fields += size;
    if (holders.isEmpty() || fields > FIELDS_PER_HOLDER) {
      fields = size;
      holders.add(
          TypeSpec.classBuilder(holderName(holders.size()))
              .addJavadoc("The shapes of replies and of the input, built when first needed.\n")
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL));
    }
    int last = holders.size() - 1;
    return new Slot(
        holders.get(last), holderName(last), Names.unique(names, Names.constant(name) + "_SHAPE"));
  }

  private ClassName holderName(int index) {
    return Names.nested(workflow, Names.part("Shapes", index));
  }

  private void define(Definition definition, boolean checksValues) {
    ClassName raw = ClassName.get((TypeElement) definition.type().asElement());
    if (definition instanceof OfSealed sealed) {
      CodeBlock variants =
          sealed.variants().stream()
              .map(variant -> slot(variant.key()).reference())
              .collect(CodeBlock.joining(",$W"));
      declare(
          slot(definition.key()),
          ClassName.get(ValueShape.class),
          CodeBlock.of("$T.sealed($T.class,$W$L)", Shapes.class, raw, variants));
    } else {
      declare(
          slot(definition.key()),
          ParameterizedTypeName.get(
              ClassName.get(RecordShape.class), WildcardTypeName.subtypeOf(Object.class)),
          record((OfRecord) definition, raw, checksValues));
    }
    written.add(definition.key());
  }

  private CodeBlock record(OfRecord record, ClassName raw, boolean checksValues) {
    List<CodeBlock> arguments = new ArrayList<>();
    CodeBlock.Builder components = CodeBlock.builder();
    for (Component component : record.components()) {
      arguments.add(Literals.cast(component.type(), "values[" + arguments.size() + "]"));
      components.add("\n.field($S, $L", component.name(), code(component.form()));
      if (checksValues && needsChecking(component.type())) {
        components.add(", $T::$L", raw, component.name());
      }
      components.add(")");
    }
    // Raw, since the arguments of a generic record are casts in any case.
    return CodeBlock.of(
        "$T.record($T.class,$Wvalues -> new $T($L))$L",
        Shapes.class,
        raw,
        raw,
        CodeBlock.join(arguments, ",$W"),
        components.build());
  }

  private static boolean needsChecking(TypeMirror type) {
    TypeKind kind = type.getKind();
    return !kind.isPrimitive() || kind == TypeKind.FLOAT || kind == TypeKind.DOUBLE;
  }

  private CodeBlock code(Form form) {
    if (form instanceof Form.Simple simple) {
      return CodeBlock.of("$T.$L", simple.scalar().getClass(), simple.scalar().name());
    }
    if (form instanceof Form.Choice choice) {
      return CodeBlock.of(
          "$1T.enumeration($2T.class, $2T.values())", Shapes.class, ClassName.get(choice.type()));
    }
    if (form instanceof Form.Absent absent) {
      String factory = absent.wrapped() ? "optional" : "nullable";
      return CodeBlock.of("$T.$L($L)", Shapes.class, factory, code(absent.present()));
    }
    if (form instanceof Form.Many many) {
      return CodeBlock.of(
          "$T.collection($T.class, $L)", Shapes.class, many.type(), code(many.item()));
    }
    if (form instanceof Form.Keyed keyed) {
      return CodeBlock.of("$T.map($L, $L)", Shapes.class, code(keyed.key()), code(keyed.value()));
    }
    String key = ((Form.Named) form).key();
    return written.contains(key)
        ? slot(key).reference()
        : CodeBlock.of("$T.later(() -> $L)", Shapes.class, slot(key).reference());
  }

  private Slot slot(String key) {
    return requireNonNull(slots.get(key));
  }

  private static void declare(Slot slot, TypeName type, CodeBlock value) {
    slot.holder()
        .addField(
            FieldSpec.builder(type, slot.name(), Modifier.STATIC, Modifier.FINAL)
                .initializer("$>$>$L$<$<", value)
                .build());
  }

  /** The place of one constant. */
  private record Slot(TypeSpec.Builder holder, ClassName owner, String name) {
    CodeBlock reference() {
      return CodeBlock.of("$T.$L", owner, name);
    }
  }
}
