//! Seeded inputs: ordinary sites, unusual ones, and the worst that we could devise.

use fastrand::Rng;
use repcheck_reference::SIZE_LIMIT;

use crate::site::{Site, Workload};

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const OTHER_SCRIPTS: &str = "абвгдежзиклмнопрстあいうえおかきくけこ";

/// Makes rules and paths from one vocabulary, so that some of them match.
struct Writer {
    rng: Rng,
    words: Vec<String>,
}

impl Writer {
    fn new(alphabet: &str, words: usize) -> Self {
        let mut rng = Rng::with_seed(9309);
        let letters: Vec<char> = alphabet.chars().collect();
        let mut word = || {
            let len = rng.usize(3..10);
            (0..len).map(|_| letters[rng.usize(..letters.len())]).collect()
        };
        let words = (0..words).map(|_| word()).collect();
        Self { rng, words }
    }

    fn word(&mut self) -> String {
        self.words[self.rng.usize(..self.words.len())].clone()
    }

    fn path(&mut self, segments: usize) -> String {
        (0..segments).map(|_| format!("/{}", self.word())).collect()
    }

    fn literal(&mut self) -> String {
        let segments = self.rng.usize(1..4);
        self.path(segments)
    }

    fn wildcard(&mut self) -> String {
        let (a, b) = (self.word(), self.word());
        match self.rng.usize(..4) {
            0 => format!("/*?{a}="),
            1 => format!("/{a}/*/{b}"),
            2 => format!("/*{a}*{b}"),
            _ => format!("/*/{a}.{b}$"),
        }
    }

    /// A file with this share of wildcard rules.
    fn file(&mut self, rules: usize, wildcards: f32) -> String {
        file((0..rules).map(|_| {
            let key = if self.rng.f32() < 0.2 { "Allow" } else { "Disallow" };
            if self.rng.f32() < wildcards {
                format!("{key}: {}", self.wildcard())
            } else {
                format!("{key}: {}", self.literal())
            }
        }))
    }

    fn paths(&mut self, count: usize, segments: usize) -> Vec<String> {
        let url = |_| {
            let path = self.path(segments);
            if self.rng.f32() < 0.1 {
                format!("{path}?{}={}", self.word(), self.word())
            } else {
                path
            }
        };
        (0..count).map(url).collect()
    }

    fn sites(&mut self, count: usize, segments: usize) -> Vec<Site> {
        let site = |_| {
            let rules = self.rng.usize(5..120);
            Site::new(self.file(rules, 0.25), self.paths(50, segments))
        };
        (0..count).map(site).collect()
    }

    fn largest(&mut self, wildcards: f32) -> Vec<Site> {
        vec![Site::new(self.file(usize::MAX, wildcards), self.paths(1000, 4))]
    }
}

/// One group, with as many of `lines` as fit within the size limit.
fn file(lines: impl Iterator<Item = String>) -> String {
    let mut body = "User-agent: *\n".to_owned();
    for line in lines {
        if body.len() + line.len() >= SIZE_LIMIT {
            break;
        }
        body += &line;
        body.push('\n');
    }
    body
}

pub fn ordinary() -> Vec<Site> {
    Writer::new(LATIN, 300).sites(500, 4)
}

/// 500 KiB of rules, a quarter of them with wildcards.
pub fn large_file() -> String {
    Writer::new(LATIN, 30_000).file(usize::MAX, 0.25)
}

pub fn unusual() -> Vec<Workload> {
    let largest = |wildcards| Writer::new(LATIN, 30_000).largest(wildcards);
    let backtracking = Site::new(
        format!("User-agent: *\nDisallow: /{}*b\n", "*a".repeat(12)),
        vec![format!("/{}", "a".repeat(2000)); 100],
    );
    let mut work = Vec::new();
    work.extend(Workload::one_and_all("500 KiB of literal rules", largest(0.0)));
    work.extend(Workload::one_and_all("500 KiB of wildcard rules", largest(1.0)));
    work.extend([
        Workload::new("URLs of 2 KB", Writer::new(LATIN, 3000).sites(50, 290)),
        Workload::new("Non-ASCII rules and URLs", Writer::new(OTHER_SCRIPTS, 300).sites(200, 4)),
        Workload::new("`/*a*a…*b` on 2,000 `a`", vec![backtracking]),
    ]);
    work
}

/// Full files whose rules all nearly match. Each is parsed and asked about one URL.
pub fn hostile() -> Vec<Workload> {
    let mut rng = Rng::with_seed(9309);
    let mut coin_tosses = |len| -> String {
        let toss = |_| if rng.bool() { 'a' } else { 'b' };
        (0..len).map(toss).collect()
    };
    let a = |len| "a".repeat(len);
    let mut work = Vec::new();
    for (size, len) in [("250 bytes", 250), ("100 KB", 100_000)] {
        let tosses = coin_tosses(len);
        let mut add = |name, pattern: &mut dyn FnMut(usize) -> String, path: &str| {
            let body = file((0..).map(|n| format!("Allow:/{}", pattern(n))));
            let site = Site::new(body, vec![format!("/{path}")]);
            work.push(Workload::new(format!("{name}, URL of {size}"), vec![site]));
        };
        add("Nested literals", &mut |n| a(n) + "$", &a(len));
        add("Nested wildcards", &mut |n| format!("*{}*ba", a(n)), &format!("b{}", a(len)));
        add("Short near misses", &mut |_| "*aba".to_owned(), &(a(len) + "bba"));
        add("Misses by one inner octet", &mut |_| "*abaaa".to_owned(), &(a(len) + "bbaba"));
        add("Random near misses", &mut |_| format!("*{}", coin_tosses(22)), &tosses);
        add("Long near misses", &mut |_| format!("*{}", coin_tosses(2500)), &tosses);
        add(
            "Wildcard at every other octet",
            &mut |_| "*a".repeat(len.min(8000) / 4) + "*bb",
            &format!("bb{}", "ab".repeat(len / 2)),
        );
        add(
            "Wildcards and escapes in a query",
            &mut |_| format!("*?*%2F{}*CC", "*C*3".repeat(len.min(8000) / 8)),
            &format!("CC?%2F{}", "é".repeat(len / 2)),
        );
    }
    work
}
