package dev.sluice.jdbc;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** Stands between a caller and a real object. */
final class Proxies {
  private Proxies() {}

  /** Returns a {@code type} whose calls go to the handler, and throw what the real object does. */
  static <T> T around(Class<T> type, Handler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            Proxies.class.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              try {
                return handler.handle(method, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            }));
  }

  interface Handler {
    Object handle(Method method, Object[] arguments) throws Exception;
  }
}
