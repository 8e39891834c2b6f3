package dev.sluice.processor.shape;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.JavaFileObjects;
import com.sun.source.util.JavacTask;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.DiagnosticCollector;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ShapeReaderTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          String               | {'type':'string'}
          boolean              | {'type':'boolean'}
          Short                | {'type':'integer','minimum':-32768,'maximum':32767}
          java.math.BigDecimal | {'type':'number'}
          java.time.LocalDate  | {'type':'string','format':'date'}
          Set<UUID>            | {'type':'array','items':{'type':'string','format':'uuid'},'uniqueItems':true}
          Map<String, Boolean> | {'type':'object','additionalProperties':{'type':'boolean'}}
          """)
  void aTypeOfTheJdkHasAPlainSchema(String type, String schema) {
    assertSchema(type, "", schema);
  }

  @Test
  void onlyOptionalAndNullableComponentsMayBeLeftOut() {
    assertSchema(
        "R",
        "@interface Nullable {} enum E {B, A} record R(E e, Optional<String> o, @Nullable String n) {}",
        """
        {'type':'object','properties':{
          'e':{'type':'string','enum':['B','A']},
          'o':{'anyOf':[{'type':'string'},{'type':'null'}]},
          'n':{'anyOf':[{'type':'string'},{'type':'null'}]}},
         'required':['e'],'additionalProperties':false}""");
  }

  @Test
  void aSealedTypeListsItsRecordsByNameAndMayHoldItself() {
    assertSchema(
        "S",
        "sealed interface S {} record Not(S of) implements S {} record End() implements S {}",
        """
        {'oneOf':[
          {'type':'object','properties':{'type':{'const':'End'}},
           'required':['type'],'additionalProperties':false},
          {'type':'object','properties':{'type':{'const':'Not'},'of':{'$ref':'#'}},
           'required':['type','of'],'additionalProperties':false}]}""");
  }

  @Test
  void aTypeThatIsUsedTwiceIsDefinedOnceForEachOfItsArguments() {
    assertSchema(
        "R",
        "record Box<T>(T v) {} record R(Box<String> a, Box<? extends String> b, Box<Boolean> c, Box<Boolean> d) {}",
        """
        {'type':'object','properties':{
          'a':{'$ref':'#/$defs/Box'},'b':{'$ref':'#/$defs/Box'},
          'c':{'$ref':'#/$defs/Box2'},'d':{'$ref':'#/$defs/Box2'}},
         'required':['a','b','c','d'],'additionalProperties':false,
         '$defs':{
          'Box':{'type':'object','properties':{'v':{'type':'string'}},
           'required':['v'],'additionalProperties':false},
          'Box2':{'type':'object','properties':{'v':{'type':'boolean'}},
           'required':['v'],'additionalProperties':false}}}""");
  }

  @Test
  void theSchemaGrowsWithTheTypesAndNotWithThePathsThroughThem() {
    String doubling =
        IntStream.range(0, 60)
            .mapToObj(i -> "record R%d(R%d a, R%<d b) {}".formatted(i, i + 1))
            .collect(Collectors.joining("", "", "record R60() {}"));

    assertThat(((TypeShape) read("R0", doubling)).schema()).hasSizeLessThan(61 * 200);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Object  | `` | Object could be anything
          List    | `` | List without type arguments could hold anything
          List<?> | `` | at [], ? could be anything
          byte[]  | `` | byte[] is an array
          Bean    | class Bean {} | Bean is not a record, an enum or a sealed interface
          E       | enum E {} | E has no constants
          R       | record R(List<L> lines) {} record L(Object extra) {} | at R.lines[].extra, Object could be anything
          R       | record R(Map<Double, String> m) {} | at R.m, java.lang.Double cannot be the key
          R       | record R(Optional<Optional<String>> o) {} | at R.o, an Optional holds an Optional
          R       | private record R() {} | R is not visible
          R<Long> | record R<T>(R<List<T>> next) {} | types over 100 deep
          R<Long> | record R<T>(R<Map<String, P<T, T>>> next) {} record P<A, B>() {} | types over 100 deep
          S       | sealed interface S {} enum E implements S {A} | the subtype E is not a record
          S       | sealed interface S {} record R(String type) implements S {} | R has a component 'type'
          S       | sealed interface S {} record R(Object o) implements S {} | at S(R).o, Object
          S       | sealed interface S { record R() implements S {} } record R() implements S {} | two of its records are called R
          """)
  void aTypeWithNoShapeSaysWhereAndWhy(String type, String declarations, String explanation) {
    NoShape why = (NoShape) read(type, declarations);

    assertThat(why.explanation()).contains(explanation);
    assertThat(why.unresolved()).isFalse();
  }

  @Test
  void aTypeThatMayYetBeGeneratedIsToldApart() {
    assertThat(((NoShape) read("R", "record R(List<Later> all) {}")).unresolved()).isTrue();
  }

  private static void assertSchema(String type, String declarations, String singleQuoted) {
    assertThat(((TypeShape) read(type, declarations)).schema())
        .isEqualTo(singleQuoted.replaceAll("\\s", "").replace('\'', '"'));
  }

  private static ShapeResult read(String type, String declarations) {
    String source = "import java.util.*; class W { %s response; %s }".formatted(type, declarations);
    JavacTask javac =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(
                    null,
                    null,
                    new DiagnosticCollector<>(),
                    List.of("-proc:none"),
                    null,
                    List.of(JavaFileObjects.forSourceString("W", source)));
    TypeElement workflow = javac.getElements().getTypeElement("W");
    TypeMirror response = ElementFilter.fieldsIn(workflow.getEnclosedElements()).get(0).asType();
    return new ShapeReader(javac.getElements(), javac.getTypes()).ofResponse(response, workflow);
  }
}
