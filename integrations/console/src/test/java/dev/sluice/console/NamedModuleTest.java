package dev.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Engine;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamedModuleTest {
  @Test
  void onTheModulePathTheLibraryForFormsIsStillFound(@TempDir Path folder) throws Exception {
    Path jar = folder.resolve("console.jar");
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar.toString(), "-C", "target/classes", ".");
    Configuration modules =
        ModuleLayer.boot()
            .configuration()
            .resolve(ModuleFinder.of(jar), ModuleFinder.of(), Set.of("console"));
    Class<?> type =
        ModuleLayer.boot()
            .defineModulesWithOneLoader(modules, getClass().getClassLoader())
            .findLoader("console")
            .loadClass(WebConsole.class.getName());
    assertThat(type.getModule().isNamed()).isTrue();

    try (Engine engine = Engine.inMemory();
        AutoCloseable console =
            (AutoCloseable)
                type.getMethod("start", Engine.class, int.class).invoke(null, engine, 0)) {
      URI link = (URI) type.getMethod("uri").invoke(console);

      assertThat(Client.send(HttpRequest.newBuilder(link.resolve("/lib/json-editor.js"))).body())
          .contains("JSONEditor");
    }
  }
}
