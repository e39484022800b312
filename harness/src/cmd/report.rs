use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use repcheck::format::saved;
use repcheck::render::site::Site;
use repcheck::render::{Document, count, published};
use repcheck::report::{Publisher, Report, Sources};
use repcheck::sys::folder::{Content, Folder};

use super::{Exit, output};

/// Turn saved results into a static site, or into Markdown pages
///
/// The unedited files of an earlier report in the folder are replaced. No other file is touched.
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  repcheck compare --format json --output results.json
  repcheck survey sites/ --format json --output survey.json
  repcheck report results.json survey.json --out site")]
pub struct Args {
    /// What run, compare, crawl or survey saved with `--format json`
    #[arg(value_name = "RESULTS", required = true)]
    files: Vec<PathBuf>,
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The form of the report. Markdown shows only the profile of the first file
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    publisher: Publisher,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Html,
    Markdown,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut sources = Sources::new(self.publisher);
        for path in &self.files {
            sources.add(&saved::File::read(path)?)?;
        }
        let folder = Folder::open(&self.out, Content::Report)?;
        let (written, first) = match self.format {
            Format::Html => {
                let site = Site::new(&sources);
                let files = site.files();
                folder.publish(&files, |file| site.render(file))?;
                (files.len(), "index.html")
            }
            Format::Markdown => {
                let pages = published::pages(&Report::new(&sources, sources.profile()));
                folder.publish(&pages, Document::markdown)?;
                (pages.len(), "matrix.md")
            }
        };
        let first = self.out.join(first);
        output::note(format!("Wrote {}; open {}", count(written, "file"), first.display()));
        Ok(Exit::Passed)
    }
}
