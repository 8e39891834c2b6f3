package dev.sluice.json;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A good reply for each pause of {@link Survey}, and seeded changes to them. */
final class Corpus {
  static final JsonMapper MAPPER =
      JsonMapper.builder().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS).build();

  static final Map<String, String> GOOD =
      Map.of(
          "order",
          "{'approved':true,'lines':[{'sku':'a','count':2}],'note':'ok','size':'LARGE'}",
          "numbers",
          """
          {'tiny':-128,'small':3e2,'whole':2.0,'large':9007199254740993,'huge':1e30,'rough':0.1,
           'fine':1e300,'exact':10.50}""",
          "texts",
          """
          {'letter':'é','id':'00000000-0000-0000-0000-00000000000a',
           'instant':'2030-01-31T08:30:00Z','offset':'2030-01-31T09:30:00+01:00',
           'zoned':'2030-01-31T09:30+01:00[Europe/Paris]','date':'2028-02-29',
           'local':'2030-01-31T09:30','time':'09:30','offsetTime':'09:30:00+01:00',
           'month':'2030-01','duration':'PT1H30M','period':'P1Y6M'}""",
          "bags",
          """
          {'tags':['a','b'],'lines':[{'sku':'a','count':1}],'gaps':[1,null],
           'byName':{'a b':['SMALL']},'bySize':{'LARGE':{'sku':'a','count':1}},
           'byNumber':{'-7':true},'byId':{'00000000-0000-0000-0000-00000000000a':null,
           '00000000-0000-0000-0000-00000000000b':'x'}}""",
          "tree",
          "{'name':'a','children':[{'name':'b','children':[{'name':'c','children':[]}]}]}",
          "expr",
          """
          {'type':'Sum','left':{'value':1,'type':'Literal'},
           'right':{'type':'Sum','left':{'type':'Zero'},'right':{'type':'Literal','value':2}}}""",
          "generic",
          """
          {'pair':{'first':'x','second':{'first':'SMALL','second':{'sku':'a','count':1}}},
           'line':{'type':'Ok','value':{'sku':'a','count':1}},
           'number':{'type':'Counted','count':3}}""");

  private static final JsonNode VALUES =
      tree(
          """
          [null, true, false, 0, -1, 1.0, 1.5, 127, 128, -129, 32767, 32768, 2147483647, 2147483648,
           -2147483648, -2147483649, 9223372036854775807, 9223372036854775808, 1e2, 1e-2, 3.4e38,
           3.5e38, -1.7e308, 1.8e308, '', 'a', 'ab', '👍', '42', 'true', 'SMALL', 'small', 'Zero',
           'Leaf', 'Ok', 'Counted', '2030-01-31', '2030-1-31', '2030-13-01', '2030-01', '24:00',
           '09:30:15.5', '09:30Z', '2030-01-31T09:30', '2030-01-31T09:30Z', '2030-01-31T09:30:00',
           '2030-01-31T09:30:00.123456789-08:00', '2030-02-30T09:30Z[', 'P', 'PT', 'P1D', 'P1W',
           'PT0.5S', 'P1DT', '1-1-1-1-1', '123E4567-E89B-12D3-A456-426614174000', [], [null], ['a'],
           ['a', 'a'], [1], {}, {'sku':'b','count':0}, {'type':'Zero'}, {'type':'Counted','count':1},
           {'type':'Refused','why':''}, {'type':'Ok','value':1}, {'name':'','children':[]}]""");

  private static final List<String> NAMES =
      List.of("type", "note", "size", "value", "other", "", "SMALL", "0", "12", "012", "-0", "1.0");

  private Corpus() {}

  static JsonReply good(String node) {
    return SurveyFixture.json(GOOD.get(node));
  }

  /** Returns a good reply with one or two parts replaced, added or removed. */
  static JsonNode changed(String node, Random random) {
    JsonNode reply = tree(GOOD.get(node));
    for (int changes = random.nextInt(4) == 0 ? 2 : 1; changes > 0; changes--) {
      List<JsonNode> containers = containers(reply).toList();
      JsonNode target = containers.get(random.nextInt(containers.size()));
      JsonNode value = anyValue(random);
      int action = target.isEmpty() ? 0 : random.nextInt(8);
      if (target instanceof ObjectNode object) {
        List<String> names = action == 0 ? NAMES : List.copyOf(object.propertyNames());
        String name = names.get(random.nextInt(names.size()));
        object.remove(name);
        if (action != 1) {
          object.set(name, value);
        }
      } else if (target instanceof ArrayNode array) {
        if (action != 0) {
          array.remove(random.nextInt(array.size()));
        }
        if (action != 1) {
          array.add(value);
        }
      }
    }
    return reply;
  }

  /** Writes the largest numbers out in full: the validator throws on 1e38 for an integer. */
  private static JsonNode anyValue(Random random) {
    JsonNode value = VALUES.get(random.nextInt(VALUES.size()));
    return value.isBigDecimal() && value.decimalValue().scale() < -18
        ? tree(value.decimalValue().toPlainString())
        : value.deepCopy();
  }

  private static Stream<JsonNode> containers(JsonNode node) {
    return node.isContainer()
        ? Stream.concat(Stream.of(node), node.valueStream().flatMap(Corpus::containers))
        : Stream.empty();
  }

  private static JsonNode tree(String singleQuoted) {
    return MAPPER.readTree(singleQuoted.replace('\'', '"'));
  }
}
