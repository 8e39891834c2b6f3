package dev.sluice.console;

import tools.jackson.databind.json.JsonMapper;

/** What a request is answered with. */
final class Response {
  final int status;
  final String type;
  final byte[] body;

  Response(int status, String type, byte[] body) {
    this.status = status;
    this.type = type;
    this.body = body;
  }

  static Response json(int status, Object view) {
    return new Response(status, "application/json", JsonMapper.shared().writeValueAsBytes(view));
  }
}
