package dev.sluice.testing;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives each JUnit test a new {@link TestEngine} and {@link FakeNodeContext}, as parameters of the
 * test, its constructor, and the methods before and after it. The engine is closed afterwards, and
 * a test that fails shows the paths that its runs took. It goes on a class or a method.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(SluiceExtension.class)
public @interface SluiceTest {
  /** Whether the engine is {@link TestEngine#withJsonRoundTrip()}. */
  boolean jsonRoundTrip() default false;
}
