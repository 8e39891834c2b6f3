package dev.sluice.consumer;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.sluice.Engine;
import dev.sluice.memory.MemoryEngine;
import org.junit.jupiter.api.Test;

/** The packages of every published module, which are all on this class path. */
class PackageCyclesTest {
  @Test
  void packagesFormNoCycleOnceTheFactoryOfTheDefaultEngineIsSetAside() {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    slices()
        .matching("dev.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(Engine.class, MemoryEngine.class)
        .check(
            new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .withImportOption(location -> !location.contains("/shaded/"))
                .importPackages("dev.sluice"));
  }
}
