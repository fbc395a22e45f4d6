//! One command, run again and again in a folder of its own.

use std::ffi::OsString;
use std::process::{Command, Stdio};
use std::time::Instant;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub struct Job {
    words: Vec<OsString>,
    /// The folder that it runs in, and writes into.
    pub folder: tempfile::TempDir,
    /// Whether it must be refused for passing a limit.
    pub is_too_large: bool,
    milliseconds: Vec<f64>,
}

impl Job {
    pub fn new(words: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self> {
        Ok(Self {
            words: words.into_iter().map(Into::into).collect(),
            folder: tempfile::tempdir()?,
            is_too_large: false,
            milliseconds: Vec::new(),
        })
    }

    pub fn merels(line: &str) -> Result<Self> {
        Self::new([env!("CARGO_BIN_EXE_merels")].into_iter().chain(line.split(' ')))
    }

    pub fn run(&mut self) -> Result<()> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(&self.folder).stdout(Stdio::null());
        let started = Instant::now();
        let output = command.output()?;
        self.milliseconds.push(started.elapsed().as_secs_f64() * 1000.0);
        let errors = String::from_utf8_lossy(&output.stderr);
        match (self.is_too_large, output.status.code()) {
            (false, Some(0)) => Ok(()),
            (true, Some(2)) if errors.contains("limit") => Ok(()),
            _ => {
                Err(format!("{:?} ended with {}: {errors:.300}", self.words, output.status).into())
            }
        }
    }

    /// Prints the median time of `runs` runs, and the peak memory of one more.
    pub fn report(mut self, runs: usize, title: &str) -> Result<()> {
        (0..runs).try_for_each(|_| self.run())?;
        let memory = self.peak_megabytes().map_or("?".to_owned(), |peak| peak.to_string());
        println!("{:>8.1} ms {memory:>4} MB  {title}", self.median());
        Ok(())
    }

    pub fn median(&mut self) -> f64 {
        self.milliseconds.sort_by(f64::total_cmp);
        self.milliseconds[self.milliseconds.len() / 2]
    }

    fn peak_megabytes(&self) -> Option<u64> {
        let mut time = Command::new("time");
        let output = time.args(["-f", "%M"]).args(&self.words).current_dir(&self.folder).output();
        let kilobytes: u64 =
            String::from_utf8(output.ok()?.stderr).ok()?.lines().last()?.parse().ok()?;
        Some(kilobytes / 1024)
    }

    pub fn kilobytes_written(&self) -> Result<u64> {
        let sizes = std::fs::read_dir(&self.folder)?.map(|entry| Ok(entry?.metadata()?.len()));
        Ok(sizes.sum::<Result<u64>>()? / 1000)
    }
}
