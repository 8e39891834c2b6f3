package dev.sluice.jdbc.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code sluice_pause}.
 *
 * @param place orders pauses by when they opened
 */
public record PauseRow(
    String id,
    long place,
    String workflow,
    String node,
    List<Integer> item,
    String question,
    String schema,
    @Nullable Long expiresAt) {
  static final String COLUMNS =
      "p.id AS pause_id, p.place, p.node, p.item, p.question, p.reply_schema, p.expires_at";

  static PauseRow read(ResultSet row) throws SQLException {
    List<Integer> item =
        Arrays.stream(row.getString("item").split(" "))
            .filter(index -> !index.isEmpty())
            .map(Integer::valueOf)
            .toList();
    return new PauseRow(
        row.getString("pause_id"),
        row.getLong("place"),
        row.getString("workflow"),
        row.getString("node"),
        item,
        row.getString("question"),
        row.getString("reply_schema"),
        Session.longOrNull(row, "expires_at"));
  }

  String itemText() {
    return item.stream().map(String::valueOf).collect(Collectors.joining(" "));
  }
}
