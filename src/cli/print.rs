//! The commands that make sheets.

use std::path::{Path, PathBuf};
use std::thread;

use merels::{
    BoardOptions, Catalog, Class, Error, Game, Level, Lines, Paper, PrintOptions, Printer,
    Printout, PuzzleFile, Result, WorksheetOptions,
};

use super::args::{Board, Look, Output, Puzzles, Sheet};
use super::inputs::Inputs;
use super::outputs::{Format, Outputs, with_suffix};
use super::{console, watchdog};

/// One run of a printing command.
pub struct Job<'a> {
    pub catalog: &'a Catalog,
    pub inputs: Inputs,
    pub language: &'a str,
    /// What to tell the user once it is done.
    pub messages: Vec<String>,
    pub output_is_json: bool,
}

impl<'a> Job<'a> {
    pub fn printer(&mut self, look: &Look) -> Result<Printer> {
        let mut options = PrintOptions::default();
        options.paper = look.paper.unwrap_or_else(local_paper);
        (options.mono, options.large_print) = (look.mono, look.large_print);
        options.language = self.language.to_owned();
        options.progress = console::progress();
        if let Some(folder) = &look.templates {
            options.templates = watchdog::guard(self.inputs.read_templates(folder)?);
        }
        let chosen =
            if look.paper.is_some() { "" } else { ", from your locale (--paper changes it)" };
        self.messages
            .push(format!("Paper: {}{chosen}. Print at 100% (actual size).", options.paper));
        Printer::new(self.catalog, options)
    }

    /// Makes one sheet for one game.
    pub fn sheet(
        self,
        sheet: &Sheet,
        name: &str,
        make: impl FnOnce(&mut Printer, &Game) -> Result<Printout>,
    ) -> Result<()> {
        let game = self.catalog.game(&sheet.game)?;
        self.print(&sheet.output, &[game.id(), name], |printer| make(printer, &game))
    }

    /// Makes a printout and saves it: where `output` says, or else as the PDF `name` under `output/`.
    pub fn print(
        mut self,
        output: &Output,
        name: &[&str],
        make: impl FnOnce(&mut Printer) -> Result<Printout>,
    ) -> Result<()> {
        let default = name
            .iter()
            .fold(PathBuf::from("output"), |path, part| path.join(part))
            .with_extension("pdf");
        let path = match &output.file {
            Some(folder) if folder.is_dir() && Format::of(folder).is_err() => {
                folder.join(default.file_name().unwrap_or_default())
            }
            Some(file) => file.clone(),
            None => default,
        };
        Format::of(&path)?;
        let printout = make(&mut self.printer(&output.look)?)?;
        export(&path, &printout)?.commit(&self.inputs)?;

        let wrote = |path: &Path, pages: usize, role: &str| {
            format!(
                "Wrote {} ({role}{pages} page{})",
                path.display(),
                if pages == 1 { "" } else { "s" }
            )
        };
        let key = printout
            .key
            .iter()
            .map(|key| wrote(&with_suffix(&path, "key"), key.page_count(), "for the teacher, "));
        let lines: Vec<String> = [wrote(&path, printout.sheet.page_count(), "")]
            .into_iter()
            .chain(key)
            .chain(self.messages)
            .collect();
        printout.notes.iter().for_each(|note| console::note(note));
        console::results(printout.puzzles.iter().filter(|_| self.output_is_json))?;
        console::report(&lines, self.output_is_json)?;
        // Freeing thousands of pages takes time that the end of the process saves.
        std::mem::forget(printout);
        Ok(())
    }

    /// Reads the class list and the teacher's puzzles. Also gives the end of a default file name.
    pub fn worksheet(
        &mut self,
        flags: &Puzzles,
        game: &Game,
    ) -> Result<(WorksheetOptions, String)> {
        let mut options = WorksheetOptions::default();
        (options.level, options.count, options.seed) = (flags.level, flags.count, flags.seed);
        options.copies = flags.copies.unwrap_or(1);
        self.output_is_json = flags.json;
        let stem = |path: &Path| {
            path.file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .replace(|c: char| !c.is_alphanumeric(), "-")
        };
        let mut name = if let Some(path) = &flags.puzzles {
            options.puzzles =
                Some(PuzzleFile::read(&self.inputs.read(path)?, self.catalog, Some(game))?);
            stem(path)
        } else {
            self.messages.push(format!("Seed: {0}. The same seed repeats these puzzles; for others, use --seed new or another number.", flags.seed));
            format!("{}-seed-{}", flags.level.map_or("mixed", Level::as_str), flags.seed)
        };
        if let Some(path) = &flags.class {
            let class = Class::read(&self.inputs.read(path)?)?;
            self.messages.push(match class.pupils() {
                [first, .., last] => format!(
                    "Read {} pupils, from {} to {}.",
                    class.pupils().len(),
                    first.name,
                    last.name
                ),
                only => format!("Read 1 pupil: {}.", only.first().map_or("", |pupil| &pupil.name)),
            });
            if !class.ignored_columns().is_empty() {
                console::note(&format!(
                    "These columns of {} are not used: {}.",
                    path.display(),
                    class.ignored_columns().join(", ")
                ));
            }
            options.class = Some(class);
            name = format!("{name}-{}", stem(path));
        } else if options.copies > 1 {
            name = format!("{name}-{}-copies", options.copies);
        }
        Ok((options, name))
    }

    /// Makes the usual sheets of each game. Nothing is written unless all of them can be made.
    pub fn build(mut self, games: &[Game], folder: &Path, look: &Look) -> Result<()> {
        let mut printer = self.printer(look)?;
        let (mut outputs, mut lines) = (Outputs::default(), Vec::new());
        for game in games {
            let mut sheets = || {
                Ok([
                    ("board", printer.board(game, &BoardOptions::default())?),
                    ("win-lines", printer.win_lines(game, false)?),
                    ("worksheet", printer.worksheet(game, &WorksheetOptions::default())?),
                    ("rules", printer.rules(game)?),
                    ("how-to-draw", printer.how_to_draw(game, None)?),
                    ("questions", printer.questions(game)?),
                ])
            };
            let sheets = sheets().inspect_err(|_: &Error| {
                console::note(&format!("Stopped at {}; no file was changed.", game.id()))
            })?;
            let (own_folder, before) = (folder.join(game.id()), outputs.len());
            for (name, printout) in &sheets {
                for ending in ["pdf", "svg"] {
                    outputs
                        .extend(export(&own_folder.join(name).with_extension(ending), printout)?);
                }
                printout.notes.iter().for_each(|note| console::note(note));
            }
            lines.push(format!(
                "Wrote {} files in {}",
                outputs.len() - before,
                own_folder.display()
            ));
        }
        outputs.commit(&self.inputs)?;
        console::results(lines.into_iter().chain(self.messages))
    }
}

/// A sheet and its key as files, made side by side.
fn export(path: &Path, printout: &Printout) -> Result<Outputs> {
    thread::scope(|scope| {
        let key = printout
            .key
            .as_ref()
            .map(|key| scope.spawn(|| Outputs::of_document(&with_suffix(path, "key"), key)));
        let mut outputs = Outputs::of_document(path, &printout.sheet)?;
        if let Some(key) = key {
            outputs.extend(key.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        Ok(outputs)
    })
}

fn local_paper() -> Paper {
    let from_environment = ["LC_ALL", "LC_PAPER", "LANG"]
        .iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    Paper::for_locale(&from_environment.or_else(sys_locale::get_locale).unwrap_or_default())
}

impl Board {
    pub fn options(&self) -> BoardOptions {
        let mut options = BoardOptions::default();
        (options.size, options.tile, options.labels) = (self.size, self.tile, self.labels);
        (options.border, options.per_page, options.counter) =
            (self.border, self.per_page, self.counter);
        options.lines = match (self.trace, self.dots) {
            (true, _) => Lines::Trace,
            (_, true) => Lines::Dots,
            _ => Lines::Solid,
        };
        options
    }
}
