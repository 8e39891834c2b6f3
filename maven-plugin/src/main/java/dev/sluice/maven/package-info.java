/**
 * The Maven plugin. Maven's compiler plugin looks only at Java files when it decides whether to
 * compile, so something must tell it about .flow files.
 */
@NullMarked
package dev.sluice.maven;

import org.jspecify.annotations.NullMarked;
