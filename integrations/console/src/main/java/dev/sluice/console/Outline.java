package dev.sluice.console;

import dev.sluice.InvalidReplyException;
import dev.sluice.json.JsonReply;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * Turns any value into a bounded tree of maps, lists and text, saying where it left something out.
 *
 * <p>It opens records, collections, arrays, maps and {@code Optional}, and asks everything else for
 * its {@code toString}: a JSON mapper would call getters and drain streams that belong to the run.
 * Numbers become text, since JavaScript would round them.
 */
final class Outline {
  /** The characters kept of a value in a timeline. */
  static final int IN_BRIEF = 8_000;

  /** The characters kept of a question or a result. */
  static final int IN_FULL = 200_000;

  private static final int MAX_DEPTH = 24;
  private static final int COST_OF_A_PART = 8;

  private int room;

  private Outline(int room) {
    this.room = room;
  }

  static @Nullable Object of(@Nullable Object value, int room) {
    return new Outline(room).guarded(value, 0);
  }

  /** Returns the brief outline of a value, as JSON. */
  static String toJson(@Nullable Object value) {
    return JsonMapper.shared().writeValueAsString(of(value, IN_BRIEF));
  }

  /** Returns the brief outline of some JSON, with room for the notes of an earlier outline. */
  static @Nullable Object ofJson(String json) {
    try {
      return of(JsonReply.of(json).decode(), IN_BRIEF + IN_BRIEF / 4);
    } catch (InvalidReplyException tooLongOrDeep) {
      return cut(json, IN_BRIEF);
    }
  }

  static String cut(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    int end =
        length > 0 && Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length;
    return text.substring(0, end) + "… (" + (text.length() - end) + " more characters)";
  }

  private @Nullable Object guarded(@Nullable Object value, int depth) {
    room -= COST_OF_A_PART;
    if (value == null) {
      return null;
    }
    try {
      return depth > MAX_DEPTH ? "… (nested too deeply)" : open(value, depth + 1);
    } catch (RuntimeException | ReflectiveOperationException | StackOverflowError e) {
      return "(a "
          + value.getClass().getName()
          + " that cannot be shown: "
          + e.getClass().getName()
          + ")";
    }
  }

  private @Nullable Object open(Object value, int depth) throws ReflectiveOperationException {
    if (value instanceof Optional<?> optional) {
      return guarded(optional.orElse(null), depth);
    } else if (value instanceof Collection<?> items) {
      return items(items, depth);
    } else if (value instanceof Object[] items) {
      return items(Arrays.asList(items), depth);
    } else if (value instanceof Map<?, ?> map) {
      return entries(map, depth);
    } else if (value instanceof Record) {
      return components(value, depth);
    } else if (value.getClass().isArray()) {
      return value.getClass().getComponentType() + "[" + Array.getLength(value) + "]";
    }
    return text(value);
  }

  private String text(@Nullable Object value) {
    // A short text is worth more than a note that it was left out.
    String text = cut(String.valueOf(value), Math.max(room, 80));
    room -= text.length();
    return text;
  }

  private Object items(Collection<?> items, int depth) {
    List<@Nullable Object> shown = new ArrayList<>();
    for (Object item : items) {
      if (room <= 0) {
        shown.add("… (" + (items.size() - shown.size()) + " more)");
        break;
      }
      shown.add(guarded(item, depth));
    }
    return shown;
  }

  private Object entries(Map<?, ?> map, int depth) {
    Map<String, @Nullable Object> shown = new LinkedHashMap<>();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      if (room <= 0) {
        shown.put("…", "(" + (map.size() - shown.size()) + " more)");
        break;
      }
      shown.put(text(entry.getKey()), guarded(entry.getValue(), depth));
    }
    return shown;
  }

  private Object components(Object record, int depth) throws ReflectiveOperationException {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    if (Arrays.stream(record.getClass().getInterfaces()).anyMatch(Class::isSealed)) {
      fields.put("type", record.getClass().getSimpleName());
    }
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      if (!component.getAccessor().trySetAccessible()) {
        return text(record);
      }
      fields.put(component.getName(), component.getAccessor().invoke(record));
    }
    return entries(fields, depth);
  }
}
