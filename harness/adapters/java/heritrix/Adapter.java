import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import org.archive.modules.CrawlURI;
import org.archive.modules.net.ObeyRobotsPolicy;
import org.archive.modules.net.Robotstxt;
import org.archive.net.UURIFactory;
import org.archive.url.URIException;

final class Adapter {
  private static final float NO_DELAY = -1;

  /** As the crawler's CrawlServer does: with the default charset, which is UTF-8. */
  static Robotstxt parse(byte[] robots, String agent, String robotsUrl) throws IOException {
    return new Robotstxt(new InputStreamReader(new ByteArrayInputStream(robots)));
  }

  /** As its PreconditionEnforcer does. */
  static boolean allows(Robotstxt rules, Protocol.Query query) throws Protocol.Unsupported {
    try {
      return ObeyRobotsPolicy.INSTANCE.allows(query.agent(), new CrawlURI(UURIFactory.getInstance(query.url())), rules);
    } catch (URIException refused) {
      throw new Protocol.Unsupported("the crawler drops this URL before it asks: " + refused.getMessage());
    }
  }

  static Double delay(Robotstxt rules, Protocol.Query query) {
    var seconds = rules.getDirectivesFor(query.agent()).getCrawlDelay();
    return seconds == NO_DELAY ? null : (double) seconds;
  }

  public static void main(String[] arguments) throws IOException {
    // The library's warnings are kept as diagnostics, which should not hold the time.
    System.setProperty("java.util.logging.SimpleFormatter.format", "%4$s: %5$s%n");
    new Protocol<Robotstxt>(Adapter::parse, Adapter::allows, null, Adapter::delay)
        .serve("heritrix", Protocol.jarVersion(Robotstxt.class), "UTF-8 with the BOM, invalid bytes replaced");
  }
}
