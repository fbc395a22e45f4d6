//! Times whole processes, as a user would meet them.
//!
//!     cargo bench -- [PEER_FOLDER]
//!
//! Given the folder that holds `board.typ` and `worksheets.typ`, it also runs Typst (`typst` on the
//! path, or `$TYPST`) on those pages, turn and turn about with merels. It reads peak memory from GNU
//! time where that is installed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

struct Job {
    words: Vec<OsString>,
    /// The folder that it runs in, and writes into.
    folder: tempfile::TempDir,
    milliseconds: Vec<f64>,
}

impl Job {
    fn new(words: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self> {
        Ok(Self {
            words: words.into_iter().map(Into::into).collect(),
            folder: tempfile::tempdir()?,
            milliseconds: Vec::new(),
        })
    }

    fn merels(line: &str) -> Result<Self> {
        Self::new([env!("CARGO_BIN_EXE_merels")].into_iter().chain(line.split(' ')))
    }

    fn run(&mut self) -> Result<()> {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .current_dir(&self.folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let started = Instant::now();
        let status = command.status()?;
        self.milliseconds.push(started.elapsed().as_secs_f64() * 1000.0);
        if status.success() { Ok(()) } else { Err(format!("{:?} failed", self.words).into()) }
    }

    fn median(&mut self) -> f64 {
        self.milliseconds.sort_by(f64::total_cmp);
        self.milliseconds[self.milliseconds.len() / 2]
    }

    fn peak_megabytes(&self) -> Option<u64> {
        let output = Command::new("time")
            .args(["-f", "%M"])
            .args(&self.words)
            .current_dir(&self.folder)
            .output()
            .ok()?;
        Some(String::from_utf8_lossy(&output.stderr).lines().last()?.parse::<u64>().ok()? / 1024)
    }

    fn kilobytes_written(&self) -> Result<u64> {
        Ok(std::fs::read_dir(&self.folder)?
            .map(|entry| Ok(entry?.metadata()?.len()))
            .sum::<Result<u64>>()?
            / 1000)
    }
}

fn alone(line: &str, runs: usize) -> Result<()> {
    let mut job = Job::merels(line)?;
    (0..runs).try_for_each(|_| job.run())?;
    let memory = job.peak_megabytes().map_or("?".to_owned(), |megabytes| megabytes.to_string());
    println!("{:>8.1} ms {memory:>4} MB  merels {line}", job.median());
    Ok(())
}

fn beside_typst(line: &str, page: &Path, inputs: &[&str], runs: usize) -> Result<()> {
    let typst = std::env::var_os("TYPST").unwrap_or("typst".into());
    let fonts = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/fonts");
    let options = ["compile", "--ignore-system-fonts"]
        .iter()
        .chain(inputs)
        .chain(&["--font-path"])
        .map(OsString::from);
    let mut peer = Job::new([typst].into_iter().chain(options).chain([
        fonts.into(),
        page.into(),
        "out.pdf".into(),
    ]))?;
    let mut own = Job::merels(&format!("{line} --paper letter -o out.pdf"))?;
    (0..runs).try_for_each(|_| own.run().and_then(|()| peer.run()))?;
    let (ours, theirs) = (own.median(), peer.median());
    let (size, peer_size) = (own.kilobytes_written()?, peer.kilobytes_written()?);
    println!(
        "{ours:>8.1} ms, {size} kB; Typst {theirs:.1} ms, {peer_size} kB; {:.2}×  merels {line}",
        ours / theirs
    );
    Ok(())
}

fn main() -> Result<()> {
    if let Some(peer) =
        std::env::args_os().skip(1).map(PathBuf::from).find(|argument| argument.is_dir())
    {
        let peer = peer.canonicalize()?;
        beside_typst("board tapatan", &peer.join("board.typ"), &[], 41)?;
        beside_typst(
            "worksheet tapatan --copies 300",
            &peer.join("worksheets.typ"),
            &["--input", "pages=300"],
            7,
        )?;
    }
    let catalog = merels::Catalog::built_in()?;
    for id in catalog.ids() {
        match (catalog.game(id)?.has_captures(), catalog.game(id)?.points().len()) {
            (false, _) => alone(&format!("solve {id}"), 11)?,
            (true, ..20) => alone(&format!("solve {id}"), 3)?,
            (true, _) => {}
        }
    }
    alone(
        "check nine-mens-morris --light a1,d1,b2,f4,d6,e5 --dark g1,d2,b4,c4,g7,d7 --in-hand 0,0",
        3,
    )?;
    alone("check nine-mens-morris --light a1,d1,b2,f4 --dark g1,d2,b4,c4 --in-hand 0,0", 3)?;
    alone("worksheet tapatan --copies 300", 3)?;
    alone("worksheet tapatan --copies 3000", 1)?;
    alone("pack nine-mens-morris --copies 28", 1)?;
    alone("build", 1)
}
