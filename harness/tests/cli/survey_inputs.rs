//! `survey` reads folders, tars, WARCs and JSON lines alike, and judges only what is a robots.txt.

use std::io::Write;
use std::process::Command;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use bstr::ByteSlice;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::{Scratch, missing, skip};

const RULES: &str = "user-agent: *\ndisallow: /a\n";
const WARCIO: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/warcio-1.8.1");

/// A folder with `sites.jsonl`, and the same as `sites.warc` and `sites.warc.gz` from warcio.
fn with_warcs(sites: &[Value]) -> Option<Scratch> {
    static IS_INSTALLED: LazyLock<bool> = LazyLock::new(|| {
        let pip = ["-m", "pip", "install", "--quiet", "--target", WARCIO, "warcio==1.8.1"];
        std::path::Path::new(WARCIO).join("warcio").exists()
            || Command::new("python3").args(pip).output().is_ok_and(|ran| ran.status.success())
    });
    if !*IS_INSTALLED && skip("pip cannot install warcio") {
        return None;
    }
    let scratch = Scratch::new();
    scratch.write("sites.jsonl", sites.iter().join("\n"));
    scratch.write("write.py", include_str!("fixtures/write_warc.py"));
    let write = |name| format!("PYTHONPATH='{WARCIO}' python3 write.py {name} < sites.jsonl");
    scratch.shell(&["sites.warc", "sites.warc.gz"].map(write).join(" && ")).exits(0);
    Some(scratch)
}

fn census(scratch: &Scratch, arguments: &str, code: i32) -> Value {
    let ran = scratch.run(&format!("survey {arguments} reference --format json"));
    ran.exits(code).json()["census"].take()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn the_same_sites_give_the_same_figures_in_every_form() {
    let files: [&[u8]; 5] = [
        b"user-agent: *\ndisallow: /\nallow: /d/index.html\n",
        b"user-agent: *\r\ndisallow: /%7Ea\r\n# \xFF\r\n",
        b"user-agent: *\ndisallow: https://www.2.org/a\n",
        b"",
        b"<!doctype html><title>Not found</title>",
    ];
    let site = |(number, file)| json!({ "site": format!("{number}.org"), "robots_base64": BASE64_STANDARD.encode(file) });
    let Some(scratch) = with_warcs(&files.iter().enumerate().map(site).collect_vec()) else {
        return;
    };
    if ["tar", "xz", "bzip2"].into_iter().any(missing) {
        return;
    }
    for (number, file) in files.iter().enumerate() {
        scratch.write(&format!("folder/{number}.org/robots.txt"), file);
        scratch.write(&format!("folder/{number}.org/about/notes.txt"), RULES);
    }
    scratch.write(
        "zstd.jsonl.zst",
        zstd::encode_all(scratch.read("sites.jsonl").as_bytes(), 0).unwrap(),
    );
    let more = "tar cf a.tar folder && tar cJf a.tar.xz -C folder . && bzip2 -k sites.warc && gzip -c sites.warc > whole.gz
        mkdir mixed && tar czf mixed/a.tgz folder/[01].org && sed -n 3,4p sites.jsonl > mixed/lines
        gzip -c folder/4.org/robots.txt > mixed/4.org.txt.gz";
    scratch.shell(more).exits(0);
    let figures = |path: &str| {
        let line =
            format!("survey {path} --adapter 'repcheck serve --profile google' --format json");
        let mut survey = scratch.run(&line).exits(1).json();
        survey["census"]["left_out"].as_object_mut().unwrap().remove("no-response");
        for found in survey["runs"][0]["causes"].as_array_mut().unwrap() {
            found["examples"]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .for_each(|it| it["file"] = Value::Null);
        }
        [survey["census"].take(), survey["runs"].take()]
    };
    let expected = figures("folder");
    assert_eq!(expected[0]["left_out"], json!({ "markup": 1 }));
    assert_eq!(expected[0]["sites"]["derived"], 4);
    for path in ["a.tar.xz", "sites.warc.gz", "sites.jsonl"] {
        assert_eq!(figures(path), expected, "{path}");
    }
    for path in ["a.tar", "sites.warc", "sites.warc.bz2", "whole.gz", "zstd.jsonl.zst", "mixed"] {
        let census = census(&scratch, path, 0);
        assert_eq!(
            [&census["sites"], &census["queries"]],
            [&expected[0]["sites"], &expected[0]["queries"]],
            "{path}"
        );
    }
}

#[test]
fn a_warc_is_read_as_a_crawler_would() {
    let response = |body: &[u8], more: Value| {
        let mut line = json!({ "site": "a.org", "robots_base64": BASE64_STANDARD.encode(body) });
        line.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        line
    };
    let coded =
        |body: &[u8], coding| response(body, json!({ "headers": { "Content-Encoding": coding } }));
    let (rules, zipped) = (RULES.as_bytes(), gzip(RULES.as_bytes()));
    let chunks = [format!("{:x};a=b\r\n", zipped.len()).as_bytes(), &zipped, b"\r\n"].concat();
    let chunked =
        json!({ "headers": { "content-encoding": "GZIP", "transfer-encoding": "chunked" } });
    let mut brotli = Vec::new();
    brotli::BrotliCompress(&mut &*rules, &mut brotli, &Default::default()).unwrap();
    let long = [rules, &[b'#'; 600_000]].concat();
    let truncated = json!({ "warc": { "WARC-Truncated": "length" } });
    let Some(scratch) = with_warcs(&[
        coded(&zipped, "gzip"),
        coded(&brotli, "br"),
        coded(&zstd::encode_all(rules, 0).unwrap(), "zstd"),
        response(&[&chunks[..], b"0\r\n\r\n"].concat(), chunked.clone()),
        response(rules, json!({ "path": "/static/rules" })),
        response(&long, truncated.clone()),
        // From here on, none is a site.
        response(&chunks, chunked),
        coded(&zipped[..zipped.len() - 9], "gzip"),
        coded(rules, "gzip"),
        response(&zipped, json!({})),
        response(rules, truncated),
        response(rules, json!({ "headers": { "Content-Length": "1000" } })),
        response(b"body { margin: 0 }", json!({ "path": "/style.css" })),
        response(format!("<pre>\n{RULES}").as_bytes(), json!({ "path": "/about-robots" })),
        response(rules, json!({ "status": 301 })),
        response(rules, json!({ "status": 404 })),
        response(rules, json!({ "status": 503 })),
    ]) else {
        return;
    };
    let census = census(&scratch, "sites.warc.gz", 0);
    assert_eq!(
        (&census["sites"]["derived"], &census["rule_sets"]["count"]),
        (&json!(6), &json!(1))
    );
    let left_out = json!({
        "no-response": 17, "bad-coding": 3, "archive": 1, "cut-short": 2, "other-page": 2,
        "redirect": 1, "unavailable": 1, "unreachable": 1,
    });
    assert_eq!(census["left_out"], left_out);
    scratch.run("survey sites.warc reference").says("read: 34.").says("Left out as a redirect: 1.");
}

#[test]
fn a_damaged_record_of_a_warc_loses_only_itself() {
    let sites = (0..4)
        .map(|number| json!({ "site": "a.org", "robots": format!("{RULES}allow: /{number}\n") }));
    let Some(scratch) = with_warcs(&sites.collect_vec()) else { return };
    // Requests and responses take turns, so record 3 is the second site.
    let damaged = |name: &str, start: &[u8], damage: &dyn Fn(&[u8]) -> Vec<u8>| {
        let bytes = std::fs::read(scratch.path(name)).unwrap();
        let starts = bytes.find_iter(start).collect_vec();
        assert_eq!(starts.len(), 8);
        [&bytes[..starts[3]], &damage(&bytes[starts[3]..starts[4]]), &bytes[starts[4]..]].concat()
    };
    let plain = |damage| damaged("sites.warc", b"WARC/1.", damage);
    let zipped = |damage| damaged("sites.warc.gz", b"\x1F\x8B\x08\0\0\0\0\0", damage);
    let flipped =
        |record: &[u8], at: usize| [&record[..at], &[!record[at]], &record[at + 1..]].concat();
    let whole = std::fs::read(scratch.path("sites.warc.gz")).unwrap();
    for (number, bytes) in [
        plain(&|record| record.replace("Length: ", "Length: 1")),
        plain(&|record| record.replace("Length: ", "Length: x")),
        plain(&|record| record.replace("WARC/1.", "JUNK")),
        plain(&|record| record[..record.len() - 20].to_vec()),
        zipped(&|record| flipped(record, 100)),
        zipped(&|record| flipped(record, record.len() - 6)),
        zipped(&|record| record[..record.len() / 2].to_vec()),
        whole[..whole.len() - 30].to_vec(),
    ]
    .iter()
    .enumerate()
    {
        scratch.write("damaged", bytes);
        let census = census(&scratch, "damaged", 2);
        let figures =
            [&census["sites"]["derived"], &census["left_out"]["no-response"], &census["unread"]];
        assert_eq!(figures, [3, 4, 1], "{number}: {census}");
    }
}

#[test]
fn a_bad_json_line_is_named_and_loses_only_itself() {
    let scratch = Scratch::new();
    let good = json!({ "site": "a.org", "robots": RULES, "urls": ["a.org/a", null], "status": 200.0, "mine": 1 });
    let lines = [
        &format!("\u{FEFF}{good}"),
        "",
        r#"{"site": "b.org", "robots": null, "status": "404"}"#,
        r#"{"site": "c.org"}"#,
        r#"{"site": "d.org", "robots_base64": "?"}"#,
        r#"{"site": "e.org", "rob"#,
        &good.to_string(),
    ];
    scratch.write("a.jsonl", lines.join("\r\n"));
    let census = census(&scratch, "a.jsonl", 2);
    assert_eq!(
        (&census["sites"]["own"], &census["left_out"]),
        (&json!(2), &json!({ "unavailable": 1 }))
    );
    let unread = [
        "a.jsonl:4: it must have one of `robots` and `robots_base64`",
        "a.jsonl:5: `robots_base64` is not base64",
        "a.jsonl:6: EOF while parsing a string at column 22",
    ];
    assert_eq!(census["unread_files"], json!(unread));
}

#[test]
fn a_folder_and_its_tar_pair_each_file_with_its_urls_and_survive_a_dead_link() {
    let scratch = Scratch::new();
    for site in ["a.org", "b.org"] {
        scratch
            .write(&format!("sites/{site}/Robots.txt"), RULES)
            .write(&format!("sites/{site}/URLs.txt"), "/a\n/b\n")
            .write(&format!("sites/{site}/notes"), RULES);
    }
    let links = "ln -s nowhere sites/c.org && tar cf a.tar sites/*/URLs.txt sites/*/notes sites/c.org sites/*/Robots.txt";
    scratch.shell(&format!("{links} && ln -s . sites/again")).exits(0);
    for path in ["sites", "a.tar"] {
        let census = census(&scratch, path, 2);
        assert_eq!(census["sites"], json!({ "own": 2, "derived": 0 }), "{path}");
        assert!(census["unread"] == 1 && census["unread_files"][0].to_string().contains("c.org: "));
    }
}

#[test]
fn what_holds_no_robots_txt_is_refused_with_its_cause() {
    let scratch = Scratch::new();
    for (content, cause) in [
        (&b"PK\x03\x04\nuser-agent: *\ndisallow: /\n"[..], "binary data"),
        (b"[{\"site\": \"a.org\"}]", "JSON"),
        (&gzip(RULES.as_bytes())[..20], "unreadable"),
    ] {
        let ran = scratch.write("sites", content).run("survey sites reference").exits(2);
        ran.says("There is no robots.txt to judge").says(cause).never_says("0%");
    }
    for (content, cause) in
        [("[\n{}]", "a JSON array"), ("{}\r{}", "end in CR"), ("{\0}\0", "UTF-16")]
    {
        scratch.write("a.jsonl", content).run("survey a.jsonl reference").exits(2).says(cause);
    }
}

#[test]
fn what_lies_beside_the_data_is_no_site() {
    let scratch = Scratch::new();
    scratch
        .write("sites/part-0.json", json!({ "site": "a.org", "robots": RULES }).to_string())
        .write("sites/part-1.json", "")
        .write("sites/_SUCCESS", "")
        .write("sites/robotstxt.paths.gz", gzip(b"crawl-data/0.warc.gz\n"))
        .write("sites/b.org/robots.txt", RULES)
        .write("sites/b.org/urls.txt.gz", gzip(b"/a\n"));
    assert_eq!(census(&scratch, "sites", 0)["sites"], json!({ "own": 1, "derived": 1 }));
    scratch
        .write("sites/all.csv", format!("a.org,\"{RULES}\""))
        .write("sites/c.org/robots.txt", RULES)
        .write("sites/c.org/urls.txt", b"\xFF\xFE/\0a\0");
    scratch
        .run("survey sites reference")
        .exits(2)
        .says("all.csv: a table")
        .says("urls.txt is UTF-16");
}

#[test]
fn a_shard_opens_only_its_own_files() {
    let scratch = Scratch::new();
    scratch
        .write("sites/1.jsonl", format!("{0}\n{0}", json!({ "site": "a.org", "robots": RULES })));
    scratch.write("sites/2.jsonl", "damaged");
    assert_eq!(census(&scratch, "sites --shard 1/3", 0)["sites"]["derived"], 2);
    assert_eq!(census(&scratch, "sites --shard 2/3", 2)["unread"], 1);
    assert_eq!(census(&scratch, "sites --shard 3/3", 0)["sites"]["derived"], 0);
}
