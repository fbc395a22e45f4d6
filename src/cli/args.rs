//! Every command and flag. Help and shell completions come from these definitions.

use std::path::PathBuf;
use std::str::FromStr;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use merels::{Border, Length, Level, Paper, Side, Units};

/// Boards, proved puzzles and whole lessons for the world's three-in-a-row games.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  merels list
  merels board shisima
  merels worksheet tapatan --level easy --copies 28
  merels pack shisima --class class.csv --mono
  merels check tapatan --light a1,a3,b1 --dark a2,c1,c2 --win-in 2 --answer a1-b2

Exit status: 0 yes; 1 no (impossible, illegal or wrong); 2 the input could not be used."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(next_help_heading = "For every command")]
pub struct Common {
    /// Add the boards and games of a YAML file (may be repeated)
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub games: Vec<PathBuf>,
    /// Change one rule, like counters=4 or blocked=passes (may be repeated)
    #[arg(long, global = true, value_name = "KEY=VALUE")]
    pub rule: Vec<String>,
    /// Who moves first: light or dark
    #[arg(long, global = true, value_name = "SIDE", value_parser = typed::<Side>)]
    pub first: Option<Side>,
    /// The language of sheets and explanations: en or es
    #[arg(long, global = true, default_value = "en", value_name = "LANG")]
    pub lang: String,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make every sheet for some games, or for all, as PDF and SVG
    #[command(
        after_help = "Examples:\n  merels build\n  merels build shisima tapatan -o lessons --paper letter"
    )]
    Build {
        /// Games to build [default: all]
        game: Vec<String>,
        /// The folder to fill
        #[arg(short, long, default_value = "output", value_name = "DIR", value_hint = ValueHint::DirPath)]
        output: PathBuf,
        #[command(flatten)]
        look: Look,
    },
    /// Print the board at true scale
    #[command(after_help = "\
Examples:
  merels board tapatan --size 15cm -o tapatan.pdf
  merels board shisima --border waves
  merels board nine-mens-morris --size 60cm --tile")]
    Board(Board),
    /// Print every row on a small board of its own
    #[command(
        after_help = "Examples:\n  merels win-lines picaria-13\n  merels win-lines tapatan --blank"
    )]
    WinLines {
        #[command(flatten)]
        sheet: Sheet,
        /// Print empty boards for pupils to fill
        #[arg(long)]
        blank: bool,
    },
    /// Print proved puzzles, and a separate key
    #[command(after_help = "\
Examples:
  merels worksheet tapatan
  merels worksheet achi --level hard --copies 28 --seed new
  merels worksheet shisima --class class.csv
  merels worksheet tapatan --puzzles mine.yaml")]
    Worksheet {
        #[command(flatten)]
        sheet: Sheet,
        #[command(flatten)]
        puzzles: Puzzles,
    },
    /// Print things to think about, and a separate key
    #[command(after_help = "Example:\n  merels questions shisima")]
    Questions(Sheet),
    /// Print the rules in pictures
    #[command(after_help = "Example:\n  merels rules achi --rule blocked=passes --lang es")]
    Rules(Sheet),
    /// Print the steps for drawing the board with ruler and compass
    #[command(after_help = "Example:\n  merels how-to-draw shisima --units cm")]
    HowToDraw {
        #[command(flatten)]
        sheet: Sheet,
        /// What the class measures in: in or cm [default: to suit the paper]
        #[arg(long, value_parser = typed::<Units>)]
        units: Option<Units>,
    },
    /// Print counters to cut out
    #[command(after_help = "Example:\n  merels counters tapatan --pairs 14")]
    Counters {
        #[command(flatten)]
        sheet: Sheet,
        /// How many pairs of players [default: one page's worth]
        #[arg(long, value_name = "N")]
        pairs: Option<usize>,
        /// The width of the board that they are for
        #[arg(long, value_name = "LENGTH", value_parser = typed::<Length>, allow_hyphen_values = true)]
        size: Option<Length>,
        /// The width of a counter [default: to suit the board]
        #[arg(long, value_name = "LENGTH", value_parser = typed::<Length>, allow_hyphen_values = true)]
        counter: Option<Length>,
    },
    /// Print a sheet for scores and moves
    #[command(after_help = "Example:\n  merels record tsoro-yematatu")]
    Record(Sheet),
    /// Print a sheet on which pupils design their own game
    #[command(after_help = "Example:\n  merels design picaria")]
    Design {
        /// The game to show as an example [default: the first]
        game: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Print a page of history, and its key
    #[command(after_help = "Example:\n  merels history --mono")]
    History(Output),
    /// Print a whole lesson: one PDF for the pupils, and one for the teacher
    #[command(
        after_help = "Examples:\n  merels pack shisima --class class.csv --mono\n  merels pack tapatan achi --copies 28 --duplex"
    )]
    Pack {
        /// One game, or several
        #[arg(required = true)]
        game: Vec<String>,
        /// Add blank pages so that no child's page backs another's
        #[arg(long)]
        duplex: bool,
        #[command(flatten)]
        puzzles: Puzzles,
        #[command(flatten)]
        output: Output,
    },
    /// Check a position, an answer, a whole game or a printed code
    #[command(after_help = "\
Examples:
  merels check tapatan --light a1,a3,b1 --dark a2,c1,c2 --win-in 2 --answer a1-b2
  merels check tapatan --moves \"1. b2 a1 2. c1 a3\"
  merels check CODE --answer b2
  merels check --file puzzles.yaml --json")]
    Check(Check),
    /// Count a game's positions, and say who wins from the start
    #[command(
        after_help = "Examples:\n  merels solve six-mens-morris\n  merels solve nine-mens-morris --perft 5"
    )]
    Solve {
        /// A game's id or name
        game: String,
        /// List every reachable position, as JSON
        #[arg(long, conflicts_with = "perft")]
        positions: bool,
        /// Count the sequences of this many moves
        #[arg(long, value_name = "N")]
        perft: Option<u32>,
        /// Answer in JSON
        #[arg(long)]
        json: bool,
    },
    /// List the games
    #[command(after_help = "Example:\n  merels list --games mine.yaml")]
    List {
        /// Answer in JSON, one game a line
        #[arg(long)]
        json: bool,
    },
    /// Show what a game was understood to mean: points, links, rows, symmetries, who wins
    #[command(
        after_help = "Examples:\n  merels inspect --games mine.yaml\n  merels inspect picaria-13 -o picture.png"
    )]
    Inspect {
        /// Games to show [default: those of the last --games file]
        game: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Write out the built-in templates, to edit and use with --templates
    #[command(after_help = "Example:\n  merels templates my-templates")]
    Templates {
        /// A folder that does not hold them yet
        #[arg(value_hint = ValueHint::DirPath)]
        dir: PathBuf,
    },
    /// Print a JSON Schema, for an editor to check files against
    #[command(after_help = "Example:\n  merels schema > merels.schema.json")]
    Schema {
        /// The kind of file
        #[arg(value_enum, default_value_t = FileKind::Games)]
        kind: FileKind,
    },
    /// Print a script that completes commands in a shell
    #[command(after_help = "Example:\n  merels completions bash > merels.bash")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FileKind {
    Games,
    Puzzles,
}

#[derive(Args)]
pub struct Sheet {
    /// A game's id or name; `merels list` shows them
    pub game: String,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Output {
    /// The file to write: .pdf, .svg or .png
    #[arg(short = 'o', long = "output", value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Printing")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub look: Look,
}

#[derive(Args)]
pub struct Look {
    /// letter, a4, legal, a3, a5, tabloid, or a size like 20x30cm [default: from the locale]
    #[arg(long, value_parser = typed::<Paper>, help_heading = "Printing")]
    pub paper: Option<Paper>,
    /// Use no colour
    #[arg(long, help_heading = "Printing")]
    pub mono: bool,
    /// Lay out anew in type of 18 points or more
    #[arg(long, help_heading = "Printing")]
    pub large_print: bool,
    /// Use the templates in this folder in place of the built-in ones
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, help_heading = "Printing")]
    pub templates: Option<PathBuf>,
}

#[derive(Args)]
pub struct Board {
    #[command(flatten)]
    pub sheet: Sheet,
    /// The width of the outermost lines, like 15cm or 6in
    #[arg(long, value_name = "LENGTH", value_parser = typed::<Length>, allow_hyphen_values = true)]
    pub size: Option<Length>,
    /// Spread a large board over several pages
    #[arg(long)]
    pub tile: bool,
    /// Name the points
    #[arg(long)]
    pub labels: bool,
    /// Draw the lines in dashes, to trace
    #[arg(long, conflicts_with = "dots")]
    pub trace: bool,
    /// Draw only the dots
    #[arg(long)]
    pub dots: bool,
    /// Add a border to colour in: steps, zigzags or waves
    #[arg(long, value_name = "PATTERN", value_parser = typed::<Border>, conflicts_with = "tile")]
    pub border: Option<Border>,
    /// Put this many small boards on one page
    #[arg(long, value_name = "N", conflicts_with_all = ["size", "tile", "border", "counter"])]
    pub per_page: Option<usize>,
    /// Warn if counters this wide, like 30mm bottle caps, would not fit
    #[arg(long, value_name = "LENGTH", value_parser = typed::<Length>, allow_hyphen_values = true)]
    pub counter: Option<Length>,
}

#[derive(Args)]
pub struct Puzzles {
    /// easy, medium or hard [default: rising from easy to hard]
    #[arg(long, value_parser = typed::<Level>)]
    pub level: Option<Level>,
    /// Puzzles on each sheet
    #[arg(long, default_value_t = 6, value_name = "N")]
    pub count: usize,
    /// A number that repeats a set exactly, or `new`
    #[arg(long, default_value = "1", value_name = "S", value_parser = seed)]
    pub seed: u64,
    /// Make this many different sheets
    #[arg(long, value_name = "N", conflicts_with = "class")]
    pub copies: Option<usize>,
    /// Make a sheet for each pupil: a name on each line, or a CSV with name, level, lang, large_print
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub class: Option<PathBuf>,
    /// Check and typeset your own puzzles
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["level", "count"])]
    pub puzzles: Option<PathBuf>,
    /// Also describe each sheet in JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Check {
    /// A game, or the code printed under a puzzle
    #[arg(value_name = "GAME|CODE", required_unless_present = "puzzle_file")]
    pub subject: Vec<String>,
    /// Light's counters, like a1,b2
    #[arg(long, value_name = "POINTS")]
    pub light: Option<String>,
    /// Dark's counters
    #[arg(long, value_name = "POINTS")]
    pub dark: Option<String>,
    /// Who is to move [default: worked out, or else light]
    #[arg(long, value_name = "SIDE", value_parser = typed::<Side>)]
    pub turn: Option<Side>,
    /// Counters still to be placed, Light's then Dark's
    #[arg(long, value_name = "L,D", value_parser = hands)]
    pub in_hand: Option<[u8; 2]>,
    /// Claim that the player to move wins within this many moves
    #[arg(long, value_name = "N")]
    pub win_in: Option<u32>,
    /// A move to mark, like b2, a1-a2 or d5-c5xd7
    #[arg(long, value_name = "MOVE")]
    pub answer: Option<String>,
    /// Replay a game from the start
    #[arg(long, value_name = "MOVES", conflicts_with_all = ["light", "dark", "turn", "in_hand", "win_in", "answer"])]
    pub moves: Option<String>,
    /// Check every position in a puzzle file
    #[arg(long = "file", value_name = "FILE", value_hint = ValueHint::FilePath,
          conflicts_with_all = ["light", "dark", "turn", "in_hand", "win_in", "answer", "moves"])]
    pub puzzle_file: Option<PathBuf>,
    /// Answer in JSON, one position a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub output: Output,
}

/// Reads a flag with the library's own parser, keeping its hint.
fn typed<T: FromStr<Err = merels::Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: merels::Error| {
        format!("{}\nhint: {}", error.message(), error.hint().unwrap_or_default())
    })
}

fn seed(text: &str) -> Result<u64, String> {
    use std::hash::{BuildHasher, RandomState};
    if text.eq_ignore_ascii_case("new") {
        // Short enough to copy from the foot of a sheet.
        return Ok(2 + RandomState::new().hash_one(std::time::SystemTime::now()) % 999_998);
    }
    text.trim().parse().map_err(|_| "a seed is a whole number, or `new`".to_owned())
}

fn hands(text: &str) -> Result<[u8; 2], String> {
    let counts: Result<Vec<u8>, _> =
        super::words_of(text).iter().map(|count| count.parse()).collect();
    counts
        .ok()
        .and_then(|counts| counts.try_into().ok())
        .ok_or_else(|| "write two counts, Light's then Dark's, like 4,5".to_owned())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definitions_are_consistent() {
        <super::Cli as clap::CommandFactory>::command().debug_assert();
    }
}
