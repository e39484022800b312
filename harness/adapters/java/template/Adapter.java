import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

final class Adapter {
  /** The query has agent(), url() and path(). Add your library to pom.xml. */
  static boolean allows(byte[] robots, Protocol.Query query) throws Exception {
    return !new String(robots, UTF_8).contains("Disallow: " + query.path()); // FILL IN: ask your parser.
  }

  public static void main(String[] arguments) throws IOException {
    new Protocol<byte[]>(
            // Runs once a file, agent and origin. Parse here to go faster; `allows` gets the result.
            (robots, agent, robotsUrl) -> robots,
            Adapter::allows,
            // If your parser has them: rules -> sitemaps, and (rules, query) -> seconds of delay.
            null,
            null)
        .serve("my-parser", null, "bytes");
  }
}
