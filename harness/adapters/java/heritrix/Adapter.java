import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.archive.modules.net.RobotsDirectives;
import org.archive.modules.net.Robotstxt;

final class Adapter {
  private static final float NO_DELAY = -1;

  static RobotsDirectives parse(byte[] robots, String agent, String robotsUrl) throws IOException {
    // Heritrix decodes with the platform's charset, which is UTF-8 since Java 18.
    var reader = new BufferedReader(new StringReader(new String(robots, StandardCharsets.UTF_8)));
    return new Robotstxt(reader).getDirectivesFor(agent.toLowerCase(Locale.ROOT));
  }

  public static void main(String[] arguments) throws IOException {
    // The library's warnings are kept as diagnostics, which should not hold the time.
    System.setProperty("java.util.logging.SimpleFormatter.format", "%4$s: %5$s%n");
    new Protocol<RobotsDirectives>(
            Adapter::parse,
            (rules, query) -> rules.allows(query.path()),
            null,
            (rules, query) -> rules.getCrawlDelay() == NO_DELAY ? null : (double) rules.getCrawlDelay())
        .serve("heritrix", Protocol.jarVersion(Robotstxt.class), "UTF-8 with the BOM, invalid bytes replaced");
  }
}
