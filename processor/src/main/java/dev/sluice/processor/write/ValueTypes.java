package dev.sluice.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.sluice.graph.GraphNode;
import dev.sluice.processor.binding.EachBinding;
import dev.sluice.processor.binding.NodeBinding;
import dev.sluice.processor.shape.Visibility;
import dev.sluice.spi.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Writes the {@link ValueType} of a declared type. */
final class ValueTypes {
  private static final String STAGE = CompletionStage.class.getName();

  private final Types types;
  private final Visibility visibility;

  ValueTypes(Types types, Visibility visibility) {
    this.types = types;
    this.visibility = visibility;
  }

  /** An output that nothing reads may have a private type, which then counts as {@code Object}. */
  CodeBlock of(TypeMirror type) {
    return of(visibility.canName(type) ? TypeName.get(type).box() : ClassName.OBJECT);
  }

  /** Returns the type of what a node's method gives, or its child does. */
  CodeBlock returnedBy(GraphNode node, NodeBinding binding, TypeElement workflow) {
    if (binding.child().isPresent()) {
      Optional<TypeMirror> result =
          binding.each().map(EachBinding::result).orElse(binding.output());
      return result.map(this::of).orElse(of(ClassName.get(Void.class)));
    }
    TypeMirror method = types.asMemberOf((DeclaredType) workflow.asType(), binding.method());
    TypeMirror returned = ((ExecutableType) method).getReturnType();
    return node.is(GraphNode.Trait.ASYNC) ? stageValue(returned).orElseThrow() : of(returned);
  }

  private Optional<CodeBlock> stageValue(TypeMirror type) {
    if (type instanceof DeclaredType declared
        && ((TypeElement) declared.asElement()).getQualifiedName().contentEquals(STAGE)) {
      List<? extends TypeMirror> arguments = declared.getTypeArguments();
      return Optional.of(arguments.isEmpty() ? of(ClassName.OBJECT) : of(arguments.get(0)));
    }
    return types.directSupertypes(type).stream()
        .flatMap(parent -> stageValue(parent).stream())
        .findFirst();
  }

  private CodeBlock of(TypeName type) {
    if (type instanceof WildcardTypeName wildcard) {
      return of(wildcard.upperBounds().get(0));
    }
    TypeName element = type;
    while (element instanceof ArrayTypeName array) {
      element = array.componentType();
    }
    CodeBlock.Builder code = CodeBlock.builder().add("$T.of($T.class", ValueType.class, raw(type));
    if (element instanceof ParameterizedTypeName generic) {
      generic.typeArguments().forEach(argument -> code.add(",$W$L", of(argument)));
    }
    return code.add(")").build();
  }

  /** Returns the erasure of a type. */
  static TypeName raw(TypeName type) {
    if (type instanceof ArrayTypeName array) {
      return ArrayTypeName.of(raw(array.componentType()));
    }
    return type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
  }
}
