import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.archive.crawler.framework.CrawlController;
import org.archive.crawler.framework.CrawlJob;
import org.xbill.DNS.Lookup;
import org.xbill.DNS.Name;
import org.xbill.DNS.hosts.HostsFileParser;

/** Runs a job made from Heritrix's default profile, as its web UI would. */
public final class Adapter {
    private static final String PROFILE = "/org/archive/crawler/restlet/profile-crawler-beans.cxml";
    // Heritrix makes up its mind on a failing robots.txt at the fourth try, so fewer would change the
    // result. Its docs ask for a socket timeout below the timeout of the whole fetch.
    private static final String OVERRIDES = """
        metadata.operatorContactUrl=http://localhost/
        metadata.userAgentTemplate=Mozilla/5.0 (compatible; %s/1.0 +@OPERATOR_CONTACT_URL@)
        fetchHttp.timeoutSeconds=%s
        fetchHttp.soTimeoutMs=%s
        fetchDns.disableJavaDnsResolves=true
        frontier.maxRetries=4
        frontier.retryDelaySeconds=0
        disposition.delayFactor=0
        disposition.minDelayMs=0
        crawlController.pauseAtStart=false
        crawlController.maxToeThreads=2
        warcWriter.enabled=false
        """;

    private Adapter() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        avoidDns();
        String beans;
        try (InputStream profile = CrawlJob.class.getResourceAsStream(PROFILE)) {
            beans = new String(profile.readAllBytes(), StandardCharsets.UTF_8);
        }
        // A SURT prefix among the seeds widens the scope, here to every host.
        String seeds = args[0].replace("&", "&amp;") + "\n+http://(";
        int timeout = Integer.parseInt(args[2]);
        beans = beans
            .replace("##..more?..##", OVERRIDES.formatted(args[1], timeout, timeout * 1000 / 2))
            .replace("http://example.example/example", seeds);
        Path config = Files.writeString(Path.of("crawler-beans.cxml").toAbsolutePath(), beans);

        CrawlJob job = new CrawlJob(config.toFile());
        job.launch();
        CrawlController controller = job.getCrawlController();
        if (controller == null || !controller.hasStarted()) {
            throw new IllegalStateException("Heritrix did not launch the job");
        }
        while (!controller.isStopComplete()) {
            Thread.sleep(20);
        }
        System.exit(0);
    }

    /** FetchDNS looks up localhost as it loads, whatever its settings. */
    private static void avoidDns() throws IOException {
        Path hosts = Files.writeString(Path.of("hosts").toAbsolutePath(), "127.0.0.1 localhost\n");
        System.setProperty("jdk.net.hosts.file", hosts.toString());
        Lookup.setDefaultHostsFileParser(new HostsFileParser(hosts));
        Lookup.setDefaultSearchPath(List.<Name>of());
    }
}
