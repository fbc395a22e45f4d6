//! Flags, files and the terminal. How anything works is the library's business.

mod args;
mod ask;
mod console;
mod inputs;
mod outputs;
mod print;
mod watchdog;

use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use merels::{Catalog, CounterOptions, Error, Game, PackOptions, PuzzleFile, Result, Templates};

use args::{Cli, Command, Common, FileKind};
use inputs::Inputs;
use outputs::Outputs;
use print::Job;

const YES: u8 = 0;
const NO: u8 = 1;
const UNUSABLE: u8 = 2;

pub fn run() -> ExitCode {
    let Cli { command, common } = Cli::parse();
    ExitCode::from(execute(&command, &common).unwrap_or_else(|error| {
        console::error(&error);
        if error.is_refutation() { NO } else { UNUSABLE }
    }))
}

fn load(common: &Common, inputs: &mut Inputs) -> Result<Catalog> {
    let catalog = common
        .games
        .iter()
        .try_fold(Catalog::built_in()?, |catalog, path| catalog.with_file(&inputs.read(path)?))?;
    let first = common.first.map(|side| format!("first={}", side.as_str()));
    common.rule.iter().chain(&first).try_fold(catalog, |catalog, rule| catalog.with_rule(rule))
}

fn execute(command: &Command, common: &Common) -> Result<u8> {
    let mut inputs = Inputs::default();
    let catalog = &load(common, &mut inputs)?;
    let mut job = Job {
        catalog,
        inputs,
        language: &common.lang,
        messages: Vec::new(),
        output_is_json: false,
    };
    match command {
        Command::Build { game, output, look } => {
            job.build(&games(catalog, game, catalog.ids())?, output, look)?
        }
        Command::Board(board) => {
            job.sheet(&board.sheet, "board", |printer, game| printer.board(game, &board.options()))?
        }
        Command::WinLines { sheet, blank } => {
            job.sheet(
                sheet,
                if *blank { "win-lines-blank" } else { "win-lines" },
                |printer, game| printer.win_lines(game, *blank),
            )?;
        }
        Command::Worksheet { sheet, puzzles } => {
            let (options, name) = job.worksheet(puzzles, &catalog.game(&sheet.game)?)?;
            job.sheet(sheet, &format!("worksheet-{name}"), |printer, game| {
                printer.worksheet(game, &options)
            })?;
        }
        Command::Questions(sheet) => {
            job.sheet(sheet, "questions", |printer, game| printer.questions(game))?
        }
        Command::Rules(sheet) => job.sheet(sheet, "rules", |printer, game| printer.rules(game))?,
        Command::HowToDraw { sheet, units } => {
            job.sheet(sheet, "how-to-draw", |printer, game| printer.how_to_draw(game, *units))?
        }
        Command::Counters { sheet, pairs, size, counter } => {
            let mut options = CounterOptions::default();
            (options.pairs, options.board_size, options.counter) = (*pairs, *size, *counter);
            job.sheet(sheet, "counters", |printer, game| printer.counters(game, &options))?;
        }
        Command::Record(sheet) => {
            job.sheet(sheet, "record", |printer, game| printer.record(game))?
        }
        Command::Design { game, output } => {
            let game =
                catalog.game(game.as_deref().or(catalog.ids().next()).unwrap_or_default())?;
            job.print(output, &[game.id(), "design"], |printer| printer.design(&game))?;
        }
        Command::History(output) => job.print(output, &["history"], |printer| printer.history())?,
        Command::Pack { game, duplex, puzzles, output } => {
            let (games, mut options) =
                (games(catalog, game, catalog.ids())?, PackOptions::default());
            let name;
            (options.worksheet, name) = job.worksheet(puzzles, &games[0])?;
            // The least that a lesson can be is one pair.
            (options.worksheet.copies, options.duplex) = (puzzles.copies.unwrap_or(2), *duplex);
            job.print(output, &[games[0].id(), &format!("pack-{name}")], |printer| {
                printer.pack(&games, &options)
            })?;
        }
        Command::Check(flags) => return ask::check(job, flags),
        Command::Solve { game, positions, perft, json } => {
            ask::solve(&catalog.game(game)?, &common.lang, *positions, *perft, *json)?
        }
        Command::List { json } => ask::list(catalog, &common.lang, *json)?,
        Command::Inspect { game, output } => {
            ask::inspect(job, &games(catalog, game, catalog.latest_ids())?, output)?
        }
        Command::Templates { dir } => write_templates(dir, &job.inputs)?,
        Command::Schema { kind: FileKind::Games } => console::results([Catalog::schema()])?,
        Command::Schema { kind: FileKind::Puzzles } => console::results([PuzzleFile::schema()])?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "merels", &mut script);
            console::results([String::from_utf8_lossy(&script).trim_end()])?;
        }
    }
    Ok(YES)
}

/// The games that were named, each once, or else those of `default`.
fn games<'a>(
    catalog: &Catalog,
    named: &'a [String],
    default: impl Iterator<Item = &'a str>,
) -> Result<Vec<Game>> {
    let mut games: Vec<Game> = Vec::new();
    for id in named.iter().map(String::as_str).chain(default.filter(|_| named.is_empty())) {
        let game = catalog.game(id)?;
        if games.iter().all(|known| known.id() != game.id()) {
            games.push(game);
        }
    }
    Ok(games)
}

fn write_templates(folder: &Path, inputs: &Inputs) -> Result<()> {
    let mut outputs = Outputs::default();
    for (name, text) in Templates::built_in() {
        let path = name.split('/').fold(folder.to_owned(), |path, part| path.join(part));
        if std::fs::read(&path).is_ok_and(|existing| existing != text.as_bytes()) {
            return Err(Error::new(format!("{} exists, and has been edited", path.display()))
                .with_hint("name a new folder"));
        }
        outputs.add(path, text);
    }
    let count = outputs.len();
    outputs.commit(inputs)?;
    console::results([format!(
        "Wrote {count} files in {0}. Edit any of them, then add --templates {0} to a command.",
        folder.display()
    )])
}

/// The items of a list as people type it on a command line.
fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || ",;[]".contains(c));
    words.filter(|word| !matches!(*word, "" | "-" | "none")).map(str::to_owned).collect()
}
