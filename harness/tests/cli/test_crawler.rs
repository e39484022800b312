//! Running `fixtures/crawler.py`, whose traits make it wrong or odd in one way each.

use serde_json::{Value, json};

use crate::support::{Scratch, missing};

/// A folder with `crawler.py`, unless Python is missing.
pub fn scratch() -> Option<Scratch> {
    let scratch = Scratch::new();
    scratch.write("crawler.py", include_str!("fixtures/crawler.py"));
    (!missing("python3")).then_some(scratch)
}

/// With the trait `fetcher`, it is tested as one.
pub fn crawl(traits: &str, options: &str) -> String {
    let rest = format!("%user-agent% %timeout% {traits}");
    match traits.contains("fetcher") {
        true => format!(
            "crawl --fetcher 'python3 -S crawler.py %url% {rest} follows-no-link' {options}"
        ),
        false => format!("crawl --crawler 'python3 -S crawler.py %start% {rest}' {options}"),
    }
}

/// The saved run of the crawler with `traits`.
pub fn run(scratch: &Scratch, traits: &str, options: &str) -> Value {
    let ran = scratch.run(&crawl(traits, &format!("{options} --format json")));
    let run = ran.json()["runs"][0].take();
    ran.exits(i32::from(run["failures"] != json!([])));
    run
}

/// Each failure of `run`, as its id and outcome.
pub fn failures(run: &Value) -> Vec<String> {
    let words = |failure: &Value| {
        let [id, outcome] = ["id", "outcome"].map(|field| failure[field].as_str().unwrap());
        format!("{} {outcome}", id.trim_start_matches("fetch-"))
    };
    run["failures"].as_array().unwrap().iter().map(words).collect()
}
