package dev.sluice.processor.shape;

import dev.sluice.processor.shape.Definition.Component;
import dev.sluice.processor.shape.Definition.OfRecord;
import dev.sluice.processor.shape.Definition.OfSealed;
import dev.sluice.spi.shape.NumberShape;
import dev.sluice.spi.shape.PlainShape;
import dev.sluice.spi.shape.Shapes;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * Writes a shape as a JSON Schema. A type that is used once stands where it is used; any other goes
 * under {@code $defs}, so the text grows in line with the types. Every name in it is a Java
 * identifier, and so needs no escapes.
 */
final class SchemaWriter {
  private final TypeShape shape;
  private final Map<Form.Named, Integer> uses = new LinkedHashMap<>();
  private final Map<Form.Named, String> shared = new LinkedHashMap<>();

  SchemaWriter(TypeShape shape) {
    this.shape = shape;
    count(shape.root());
    Set<String> taken = new HashSet<>();
    uses.forEach(
        (named, count) -> {
          if (count > 1 && !named.equals(shape.root())) {
            String simple = shape.definition(named).name();
            String name = simple;
            for (int n = 2; !taken.add(name); n++) {
              name = simple + n;
            }
            shared.put(named, name);
          }
        });
  }

  String write() {
    String root = shape.root() instanceof Form.Named named ? define(named) : of(shape.root());
    if (shared.isEmpty()) {
      return root;
    }
    StringJoiner definitions = new StringJoiner(",", ",\"$defs\":{", "}}");
    shared.forEach((named, name) -> definitions.add(quote(name) + ":" + define(named)));
    return root.substring(0, root.length() - 1) + definitions;
  }

  private void count(Form form) {
    if (form instanceof Form.Absent absent) {
      count(absent.present());
    } else if (form instanceof Form.Many many) {
      count(many.item());
    } else if (form instanceof Form.Keyed keyed) {
      count(keyed.value());
    } else if (form instanceof Form.Named named && uses.merge(named, 1, Integer::sum) == 1) {
      Definition definition = shape.definition(named);
      List<OfRecord> records =
          definition instanceof OfSealed sealed
              ? sealed.variants()
              : List.of((OfRecord) definition);
      records.forEach(record -> record.components().forEach(part -> count(part.form())));
    }
  }

  private String of(Form form) {
    if (form instanceof Form.Simple simple) {
      return simple.scalar().schema();
    }
    if (form instanceof Form.Choice choice) {
      return "{\"type\":\"string\",\"enum\":" + array(choice.constants()) + "}";
    }
    if (form instanceof Form.Absent absent) {
      return "{\"anyOf\":[" + of(absent.present()) + ",{\"type\":\"null\"}]}";
    }
    if (form instanceof Form.Many many) {
      String unique = many.type() == Set.class ? ",\"uniqueItems\":true" : "";
      return "{\"type\":\"array\",\"items\":" + of(many.item()) + unique + "}";
    }
    if (form instanceof Form.Keyed keyed) {
      return "{\"type\":\"object\"%s,\"additionalProperties\":%s}"
          .formatted(propertyNames(keyed.key()), of(keyed.value()));
    }
    return refer((Form.Named) form);
  }

  private String propertyNames(Form key) {
    if (key.equals(new Form.Simple(PlainShape.STRING))) {
      return "";
    }
    boolean integer = key instanceof Form.Simple simple && simple.scalar() instanceof NumberShape;
    return ",\"propertyNames\":"
        + (integer ? "{\"pattern\":" + quote(Shapes.INTEGER_KEY) + "}" : of(key));
  }

  private String refer(Form.Named named) {
    if (named.equals(shape.root())) {
      return "{\"$ref\":\"#\"}";
    }
    String name = shared.get(named);
    return name == null
        ? define(named)
        : "{\"$ref\":\"#/$defs/" + URLEncoder.encode(name, StandardCharsets.UTF_8) + "\"}";
  }

  private String define(Form.Named named) {
    Definition definition = shape.definition(named);
    if (definition instanceof OfSealed sealed) {
      return sealed.variants().stream()
          .map(variant -> object(variant, true))
          .collect(Collectors.joining(",", "{\"oneOf\":[", "]}"));
    }
    return object((OfRecord) definition, false);
  }

  private String object(OfRecord record, boolean tagged) {
    StringJoiner properties = new StringJoiner(",", "{", "}");
    List<String> required = new ArrayList<>();
    if (tagged) {
      properties.add(quote(Shapes.TAG) + ":{\"const\":" + quote(record.name()) + "}");
      required.add(Shapes.TAG);
    }
    for (Component component : record.components()) {
      properties.add(quote(component.name()) + ":" + of(component.form()));
      if (!(component.form() instanceof Form.Absent)) {
        required.add(component.name());
      }
    }
    return "{\"type\":\"object\",\"properties\":%s,\"required\":%s,\"additionalProperties\":false}"
        .formatted(properties, array(required));
  }

  private static String array(List<String> names) {
    return names.stream().map(SchemaWriter::quote).collect(Collectors.joining(",", "[", "]"));
  }

  private static String quote(String name) {
    return "\"" + name + "\"";
  }
}
