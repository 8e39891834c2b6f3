package dev.sluice;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * One way out of a router. The label is an enum, {@code String}, {@code int}, {@code boolean} or
 * sealed type, or a collection of those, which starts each matching target once. Matching is exact.
 * Every router needs a {@link #DEFAULT} route.
 */
@Repeatable(Route.List.class)
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Route {
  /** The label that stands for {@code null} and for whatever no other route matches. */
  String DEFAULT = "<default>";

  /** The target that ends the branch. It is valid wherever a target is. */
  String END = "<end>";

  /** The target that fails the run. It is valid wherever a target is. */
  String FAIL = "<fail>";

  /** The labels that take this route: values as text, or simple names of subtypes. */
  String[] when();

  /** The node that receives the router's whole output. Several run side by side. */
  String[] to();

  /** Holds repeated routes. */
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.METHOD)
  @interface List {
    /** The routes, in order. */
    Route[] value();
  }
}
