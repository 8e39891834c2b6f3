package dev.sluice.consumer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.parser.Parser;

/** The code blocks and the links of one Markdown page. */
record DocPage(Path file, List<Block> blocks, List<String> links) {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

  static DocPage read(Path file) {
    DocPage page = new DocPage(file, new ArrayList<>(), new ArrayList<>());
    try {
      Parser.builder().build().parse(Files.readString(file)).accept(page.new Collector());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return page;
  }

  static DocPage readme() {
    return read(ROOT.resolve("README.md"));
  }

  static DocPage named(String name) {
    return read(ROOT.resolve("docs/" + name + ".md"));
  }

  static List<DocPage> all() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      Stream<DocPage> pages =
          docs.filter(file -> file.toString().endsWith(".md")).sorted().map(DocPage::read);
      return Stream.concat(Stream.of(readme(), read(ROOT.resolve("samples/README.md"))), pages)
          .toList();
    }
  }

  /** Returns the text of the blocks whose fence says exactly this. */
  List<String> blocks(String fence) {
    return blocks.stream().filter(block -> block.fence.equals(fence)).map(Block::text).toList();
  }

  @Override
  public String toString() {
    return ROOT.relativize(file).toString();
  }

  record Block(String fence, String text) {}

  private final class Collector extends AbstractVisitor {
    @Override
    public void visit(FencedCodeBlock block) {
      blocks.add(new Block(block.getInfo(), block.getLiteral()));
    }

    @Override
    public void visit(Link link) {
      links.add(link.getDestination());
    }

    @Override
    public void visit(Image image) {
      links.add(image.getDestination());
    }
  }
}
