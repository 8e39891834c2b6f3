package dev.sluice.conformance.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.Engine;
import dev.sluice.Runner;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/**
 * One version of the workflow {@code shop.Shop}, compiled by javac and loaded apart from the
 * others.
 */
public record Release(ClassLoader classes) {
  /** Compiles the members of the class, whose first node is called {@code first}. */
  public static Release of(Path folder, String members) throws IOException {
    Path classes = Files.createTempDirectory(folder, "release");
    Path source =
        Files.writeString(
            classes.resolve("Shop.java"),
            "package shop; import dev.sluice.*; import java.util.*; @Workflow(start = \"first\") public class Shop {\n"
                + members
                + "}");
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                errors,
                "-processor",
                "dev.sluice.processor.SluiceProcessor",
                "-d",
                classes.toString(),
                source.toString());
    assertThat(status).as(errors.toString(UTF_8)).isZero();
    return new Release(
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, Release.class.getClassLoader()));
  }

  /** Registers this version with an engine. */
  @SuppressWarnings("unchecked") // Every version takes a string.
  public Runner<String, Object> on(Engine engine) throws ReflectiveOperationException {
    Class<?> nodes = classes.loadClass("shop.Shop");
    return (Runner<String, Object>)
        classes
            .loadClass("shop.ShopFlow")
            .getMethod("create", nodes, Engine.class)
            .invoke(null, nodes.getConstructor().newInstance(), engine);
  }
}
