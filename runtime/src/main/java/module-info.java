/** Sluice's annotations, API and in-memory engine. */
@SuppressWarnings("module") // The engines are compiled later than this module.
module dev.sluice {
  requires static org.jspecify;

  exports dev.sluice;
  exports dev.sluice.graph;
  exports dev.sluice.spi;
  exports dev.sluice.spi.shape;
  exports dev.sluice.attempt to
      dev.sluice.jdbc,
      dev.sluice.temporal,
      dev.sluice.testing;
  exports dev.sluice.driver to
      dev.sluice.values,
      dev.sluice.jdbc,
      dev.sluice.temporal,
      dev.sluice.testing;
  exports dev.sluice.memory to
      dev.sluice.spring,
      dev.sluice.testing;
  // Jackson stores the journal, which holds types from this package.
  exports dev.sluice.scheduler to
      dev.sluice.journal,
      tools.jackson.databind,
      dev.sluice.values,
      dev.sluice.jdbc,
      dev.sluice.temporal,
      dev.sluice.testing;
}
