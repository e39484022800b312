import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The loop of repcheck's adapter protocol 1: JSON lines on standard input and output. */
record Protocol<R>(
    Parse<R> parse, Allows<R> allows, Function<R, List<String>> sitemaps, CrawlDelay<R> crawlDelay) {
  private static final Pattern ORIGIN = Pattern.compile("^[^/?#]*//[^/?#]*");
  private static final Query ANY_QUERY = new Query("repcheck", "https://example.com/");

  /** Runs once for each agent and origin of a request. */
  interface Parse<R> {
    R apply(byte[] robots, String agent, String robotsUrl) throws Exception;
  }

  interface Allows<R> {
    boolean test(R rules, Query query) throws Exception;
  }

  /** Gives seconds, or null. Like sitemaps, it may itself be null. */
  interface CrawlDelay<R> {
    Double apply(R rules, Query query) throws Exception;
  }

  /** Thrown where the question cannot be put to the library. */
  static final class Unsupported extends Exception {
    private static final long serialVersionUID = 1;

    Unsupported(String why) {
      super(why);
    }
  }

  record Query(String agent, String url) {
    static Query read(JsonElement json) {
      var fields = json.getAsJsonObject();
      return new Query(fields.get("agent").getAsString(), fields.get("url").getAsString());
    }

    String origin() {
      var origin = ORIGIN.matcher(url);
      return origin.find() ? origin.group() : "";
    }

    /** The path and query as written, with "/" for the path if the URL has none. */
    String path() {
      var rest = url.substring(origin().length()).split("#", -1)[0];
      return rest.startsWith("/") ? rest : "/" + rest;
    }
  }

  /** Answers requests until the input ends. */
  void serve(String name, String version, String decoding) throws IOException {
    var hello = new JsonObject();
    hello.addProperty("protocol", 1);
    hello.addProperty("name", name);
    hello.addProperty("version", version);
    hello.addProperty("runtime", "Java " + System.getProperty("java.version"));
    hello.addProperty("decoding", decoding);
    send(hello);
    var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (var line = input.readLine(); line != null; line = input.readLine()) {
      send(answer(JsonParser.parseString(line).getAsJsonObject()));
    }
  }

  private JsonObject answer(JsonObject request) {
    var robots = Base64.getDecoder().decode(request.get("robots").getAsString());
    var queries = request.getAsJsonArray("queries").asList().stream().map(Query::read).toList();
    var parsed = new HashMap<List<String>, R>();
    var verdicts = new JsonArray();
    var errors = new JsonArray();
    for (var query : queries) {
      String message = null;
      try {
        verdicts.add(allows.test(rulesFor(query, robots, parsed), query) ? "allow" : "disallow");
      } catch (Unsupported unsupported) {
        verdicts.add("unsupported");
        message = unsupported.getMessage();
      } catch (Exception | StackOverflowError error) {
        verdicts.add("error");
        message = error.toString();
      }
      errors.add(message);
    }
    var reply = new JsonObject();
    reply.add("id", request.get("id"));
    reply.add("verdicts", verdicts);
    reply.add("errors", errors);
    if (sitemaps != null && request.has("sitemaps") && request.get("sitemaps").getAsBoolean()) {
      var listed = new JsonArray();
      try {
        var query = queries.isEmpty() ? ANY_QUERY : queries.get(0);
        sitemaps.apply(rulesFor(query, robots, parsed)).forEach(listed::add);
      } catch (Exception | StackOverflowError error) {
        System.err.println("sitemaps: " + error);
      }
      reply.add("sitemaps", listed);
    }
    if (crawlDelay != null && request.has("crawl_delays") && request.get("crawl_delays").getAsBoolean()) {
      var delays = new JsonArray();
      queries.forEach(query -> delays.add(delayFor(query, robots, parsed)));
      reply.add("crawl_delays", delays);
    }
    return reply;
  }

  private Double delayFor(Query query, byte[] robots, Map<List<String>, R> parsed) {
    try {
      var seconds = crawlDelay.apply(rulesFor(query, robots, parsed), query);
      // JSON has no infinity and no NaN.
      if (seconds != null && !seconds.isNaN()) {
        return Math.max(-Double.MAX_VALUE, Math.min(seconds, Double.MAX_VALUE));
      }
    } catch (Exception | StackOverflowError error) {
      System.err.println("crawlDelay: " + error);
    }
    return null;
  }

  private R rulesFor(Query query, byte[] robots, Map<List<String>, R> parsed) throws Exception {
    var key = List.of(query.agent(), query.origin());
    if (!parsed.containsKey(key)) {
      parsed.put(key, parse.apply(robots, query.agent(), query.origin() + "/robots.txt"));
    }
    return parsed.get(key);
  }

  private static void send(JsonObject message) throws IOException {
    System.out.write((message + "\n").getBytes(UTF_8));
    System.out.flush();
  }

  /** The version in the name of the jar that a class came from. */
  static String jarVersion(Class<?> type) {
    var location = type.getProtectionDomain().getCodeSource().getLocation().getPath();
    var version = Pattern.compile("-(\\d[^/]*)\\.jar$").matcher(location);
    return version.find() ? version.group(1) : "checkout";
  }
}
