import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

final class Adapter {
  /** Found by reflection, since releases before 1.4 take one string of agents, not a collection. */
  private static Method parseContent() throws NoSuchMethodException {
    var parser = SimpleRobotRulesParser.class;
    try {
      return parser.getMethod("parseContent", String.class, byte[].class, String.class, Collection.class);
    } catch (NoSuchMethodException older) {
      return parser.getMethod("parseContent", String.class, byte[].class, String.class, String.class);
    }
  }

  public static void main(String[] arguments) throws Exception {
    System.setProperty("slf4j.internal.verbosity", "ERROR"); // Or it warns that it has no logger.
    var parseContent = parseContent();
    var takesString = parseContent.getParameterTypes()[3] == String.class;
    new Protocol<BaseRobotRules>(
            (robots, agent, robotsUrl) -> {
              var token = agent.toLowerCase(Locale.ROOT); // As the library's documentation demands.
              Object agents = takesString ? token : List.of(token);
              try {
                return (BaseRobotRules)
                    parseContent.invoke(new SimpleRobotRulesParser(), robotsUrl, robots, "text/plain", agents);
              } catch (InvocationTargetException wrapper) {
                throw wrapper.getCause() instanceof Exception cause ? cause : wrapper;
              }
            },
            (rules, query) -> rules.isAllowed(query.url()),
            BaseRobotRules::getSitemaps,
            (rules, query) ->
                rules.getCrawlDelay() == BaseRobotRules.UNSET_CRAWL_DELAY ? null : rules.getCrawlDelay() / 1000.0)
        .serve("crawler-commons", Protocol.jarVersion(BaseRobotRules.class), "bytes");
  }
}
