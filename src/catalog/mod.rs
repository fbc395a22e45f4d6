//! Reads and validates what people type: game files, puzzle files and class lists.

mod class_list;
mod game;
mod puzzle_file;
mod resolve;
mod spec;
mod yaml;

use std::sync::Arc;

use crate::board::{Board, Step};
use crate::error::{At, Error, Fault, Result, Spot};
use crate::limits;
use crate::rules::{Options, Unworkable};
use crate::source::Source;
use crate::spelling::{fold, shorten, suggest};
use spec::{BoardSpec, FORMAT, GameFile, RULE_KEYS, Text};

pub use class_list::{Class, Pupil};
pub use game::Game;
pub(crate) use puzzle_file::Entry;
pub use puzzle_file::PuzzleFile;
pub(crate) use resolve::point;
pub(crate) use spec::{GameSpec, Look, QuestionSpec};

/// One board or game as a file wrote it. A later one with the same id replaces it.
#[derive(Debug, Clone)]
struct Definition<T> {
    id: At<String>,
    spec: T,
}

/// The built-in games, and any that a user's files add.
///
/// ```
/// # use merels::{Catalog, Source};
/// let file = Source::new("mine.yaml", "games: { crowded: { extends: tapatan, counters: 4 } }")?;
/// let catalog = Catalog::built_in()?.with_file(&file)?;
/// assert_eq!(catalog.game("Crowded")?.rows().len(), 8);
/// # Ok::<(), merels::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Catalog {
    /// A [`Spot`]'s `file` is an index here.
    files: Vec<yaml::File>,
    board_definitions: Vec<Definition<BoardSpec>>,
    game_definitions: Vec<Definition<GameSpec>>,
    boards: Vec<(String, Arc<Board>)>,
    games: Vec<Game>,
    /// Games as they were before a later file changed them. Printed codes may still mean these.
    replaced: Vec<Game>,
    house_rules: Option<At<GameSpec>>,
}

/// A game with some rules changed, or the reason why those rules cannot work.
pub(crate) struct Variant {
    pub base: Game,
    pub options: Options,
    pub game: std::result::Result<Game, Unworkable>,
}

impl Catalog {
    /// The sixteen built-in games.
    ///
    /// # Errors
    /// Only if the `games.yaml` that merels was compiled with has been edited wrongly.
    pub fn built_in() -> Result<Self> {
        Self::default().with_file(&Source::new("games.yaml", include_str!("../../games.yaml"))?)
    }

    /// Adds the boards and games of a file, which may extend or replace those already here.
    ///
    /// # Errors
    /// With the place of the file's first fault.
    pub fn with_file(mut self, source: &Source) -> Result<Self> {
        let file: GameFile = self.read(source)?;
        self.add(file).map_err(|fault| self.locate(fault))?;
        Ok(self)
    }

    /// Changes one rule of every game, given as `KEY=VALUE`.
    ///
    /// # Errors
    /// If the key or value is unknown. Rules that cannot work are refused by [`Catalog::game`].
    pub fn with_rule(mut self, rule: &str) -> Result<Self> {
        let (key, value) = rule.split_once(['=', ':']).ok_or_else(|| {
            Error::new(format!("the rule `{}` has no value", shorten(rule)))
                .with_hint("write KEY=VALUE, like counters=4")
        })?;
        let key = RULE_KEYS.iter().find(|known| fold(known) == fold(key)).ok_or_else(|| {
            Error::new(format!("unknown rule `{}`", shorten(key.trim())))
                .with_hint(suggest(key, RULE_KEYS))
        })?;
        let value = value.split_whitespace().collect::<Vec<_>>().join(" ");
        let rule: At<GameSpec> = self.read(&Source::new("--rule", format!("{key}: {value}"))?)?;
        let earlier = self.house_rules.take().map(|rules| rules.value).unwrap_or_default();
        self.house_rules = Some(At { value: rule.value.inheriting(&earlier), spot: rule.spot });
        Ok(self)
    }

    /// The ids of all the games, built-in ones first.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.games.iter().map(Game::id)
    }

    /// The ids of the games that the latest file wrote or gave a new board to.
    pub fn latest_ids(&self) -> impl Iterator<Item = &str> {
        let files = self
            .game_definitions
            .iter()
            .map(|game| game.id.spot)
            .chain(self.board_definitions.iter().map(|board| board.id.spot));
        let latest = files.map(|spot| spot.file).max();
        let is_latest = move |game: &&Game| {
            let is_new =
                |id: &At<String>, wanted: &str| id.value == wanted && Some(id.spot.file) == latest;
            let board = game.spec.board.as_ref().map(|board| fold(board)).unwrap_or_default();
            self.game_definitions.iter().any(|written| is_new(&written.id, game.id()))
                || self.board_definitions.iter().any(|written| is_new(&written.id, &board))
        };
        self.games.iter().filter(is_latest).map(Game::id)
    }

    /// Finds a game by id or by name, whatever the case and accents, and applies the house rules.
    ///
    /// # Errors
    /// If there is no such game, or if the house rules cannot work with it.
    pub fn game(&self, id: &str) -> Result<Game> {
        self.with_house_rules(self.as_written(id)?)
    }

    /// A JSON Schema of game files, for editors.
    pub fn schema() -> String {
        format!("{:#}", schemars::schema_for!(GameFile).as_value())
    }

    fn as_written(&self, id: &str) -> Result<&Game> {
        let wanted = fold(id);
        let by_name =
            || self.games.iter().find(|game| game.name.wordings().any(|name| fold(name) == wanted));
        self.games.iter().find(|game| game.id() == wanted).or_else(by_name).ok_or_else(|| {
            Error::new(format!("unknown game `{}`", shorten(id))).with_hint(suggest(id, self.ids()))
        })
    }

    fn with_house_rules(&self, game: &Game) -> Result<Game> {
        let Some(rules) = &self.house_rules else { return Ok(game.clone()) };
        let variant = self.vary(game, rules)?;
        variant.game.map_err(|why| {
            let Fault { spot, error } = resolve::refusal(why, rules, &game.board, rules.spot);
            let named = Error::new(format!("in {}, {}", game.id, error.message()));
            self.locate(Fault { spot, error: named.with_hint(error.hint().unwrap_or_default()) })
        })
    }

    /// Every game that a printed code could mean, the likeliest first.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Game> {
        let changed = self.games.iter().filter_map(|game| self.with_house_rules(game).ok());
        changed.chain(self.games.iter().chain(&self.replaced).cloned())
    }

    /// The games as their files describe them.
    pub(crate) fn games(&self) -> &[Game] {
        &self.games
    }

    /// A game that a file refers to.
    pub(crate) fn referenced(&self, id: &At<String>) -> Result<&Game> {
        self.as_written(id).map_err(|error| self.locate(id.spot.blame(error)))
    }

    /// Applies `change` to `game`, or to the game that it `extends`.
    pub(crate) fn vary(&self, game: &Game, change: &GameSpec) -> Result<Variant> {
        let base = change.extends.as_ref().map_or(Ok(game), |id| self.referenced(id))?;
        let changed = change.clone().inheriting(&base.spec);
        let GameSpec { name, say, from, about, clue, variants, questions, .. } =
            (*base.spec).clone();
        let spec = GameSpec { name, say, from, about, clue, variants, questions, ..changed };
        let options = resolve::options(&spec, &base.board).map_err(|fault| self.locate(fault))?;
        let game = resolve::rules(&base.board, options.clone()).map(|rules| Game {
            has_house_rules: base.has_house_rules || rules.options != base.rules.options,
            spec: Arc::new(spec),
            rules: Arc::new(rules),
            ..base.clone()
        });
        Ok(Variant { base: base.clone(), options, game })
    }

    fn read<T: serde::de::DeserializeOwned>(&mut self, source: &Source) -> Result<T> {
        let file = yaml::File::new(source);
        let value = file.read(self.files.len() as u32)?;
        self.files.push(file);
        Ok(value)
    }

    pub(crate) fn locate(&self, fault: Fault) -> Error {
        match fault.spot.and_then(|spot| self.files.get(spot.file as usize)) {
            Some(file) => file.locate(fault),
            None => fault.error,
        }
    }

    fn add(&mut self, file: GameFile) -> Result<(), Fault> {
        check_format(file.format)?;
        if file.boards.0.is_empty() && file.games.0.is_empty() {
            let root = Spot { file: self.files.len() as u32 - 1, node: 0 };
            return Err(
                root.fault("this file has no boards and no games", "add `boards:` or `games:`")
            );
        }
        let first_new = self.game_definitions.len();
        define(&mut self.board_definitions, file.boards)?;
        define(&mut self.game_definitions, file.games)?;
        let boards = current(&self.board_definitions).map(|index| self.construct(index));
        self.boards = boards.collect::<Result<_, _>>()?;
        let games = current(&self.game_definitions)
            .map(|index| self.assemble(index))
            .collect::<Result<_, _>>()?;
        let earlier = std::mem::replace(&mut self.games, games);
        self.replaced.extend(earlier);
        let new_games = self.game_definitions[first_new..]
            .iter()
            .filter_map(|written| self.as_written(&written.id).ok());
        new_games.into_iter().try_for_each(|game| self.check_extras(game))
    }

    fn construct(&self, index: usize) -> Result<(String, Arc<Board>), Fault> {
        let Definition { id, spec } = &self.board_definitions[index];
        let ancestry =
            ancestry(&self.board_definitions, index, "board", |spec| spec.extends.as_ref())?;
        let steps = ancestry.iter().rev().flat_map(|spec| &spec.steps);
        let steps: Vec<At<Step>> = steps.take(limits::STEPS + 1).cloned().collect();
        let board = Board::construct(&steps, id.spot)?;
        resolve::check_counts(spec.expect.as_ref(), &board, None)?;
        Ok((id.value.clone(), Arc::new(board)))
    }

    fn assemble(&self, index: usize) -> Result<Game, Fault> {
        let Definition { id, spec: own } = &self.game_definitions[index];
        let ancestry =
            ancestry(&self.game_definitions, index, "game", |spec| spec.extends.as_ref())?;
        let spec = ancestry[1..].iter().fold(own.clone(), |spec, parent| spec.inheriting(parent));
        let no_board = || {
            id.spot.fault(
                format!("the game `{}` has no board", id.value),
                "add `board:` or `extends:`",
            )
        };
        let board_id = spec.board.as_ref().ok_or_else(no_board)?;
        let wanted = fold(board_id);
        let (_, board) =
            self.boards.iter().find(|(known, _)| *known == wanted).ok_or_else(|| {
                let hint = suggest(board_id, self.boards.iter().map(|(known, _)| known.as_str()));
                board_id.spot.fault(format!("unknown board `{}`", shorten(board_id)), hint)
            })?;
        let rules = resolve::rules(board, resolve::options(&spec, board)?)
            .map_err(|why| resolve::refusal(why, own, board, id.spot))?;
        resolve::check_counts(spec.expect.as_ref(), board, Some(&rules))?;
        let fits = |name: &str| (1..=limits::NAME_CHARS).contains(&name.chars().count());
        let name = match &spec.name {
            Some(name) if name.wordings().all(fits) => name.value.clone(),
            Some(name) => {
                let message = format!("a name has from 1 to {} characters", limits::NAME_CHARS);
                return Err(name.spot.fault(message, "say more about the game under `about`"));
            }
            None => Text::plain(&title_case(id)),
        };
        let (spec, name, rules) = (Arc::new(spec), Arc::new(name), Arc::new(rules));
        Ok(Game {
            id: id.as_str().into(),
            spec,
            name,
            board: board.clone(),
            rules,
            has_house_rules: false,
        })
    }

    /// Checks what a game's variants and questions refer to.
    fn check_extras(&self, game: &Game) -> Result<(), Fault> {
        let (variants, questions) = (game.spec.variants.as_deref(), game.spec.questions.as_deref());
        let surplus_variant =
            variants.and_then(|list| list.get(limits::QUESTIONS)).map(|extra| extra.spot);
        if let Some(spot) = questions
            .and_then(|list| list.get(limits::QUESTIONS))
            .map(|extra| extra.spot)
            .or(surplus_variant)
        {
            return Err(spot.fault(
                format!("this list passes the limit of {}", limits::QUESTIONS),
                "keep the best ones",
            ));
        }
        let vary = |change: &GameSpec, spot: Spot| {
            let variant = self.vary(game, change)?;
            if change.board.is_some() || variant.options == variant.base.rules.options {
                return Err(
                    spot.fault("this must change a rule, and only rules", suggest("", RULE_KEYS))
                );
            }
            Ok(variant)
        };
        for change in variants.unwrap_or_default() {
            vary(change, change.spot)?
                .game
                .map_err(|why| resolve::refusal(why, change, &game.board, change.spot))?;
        }
        for question in questions.unwrap_or_default() {
            match &question.value {
                QuestionSpec::WhatIf(change) => drop(vary(change, question.spot)?),
                QuestionSpec::Compare(id) => drop(self.referenced(id)?),
                QuestionSpec::OpenOn(name) => drop(point(&game.board, name)?),
                _ => {}
            }
        }
        Ok(())
    }
}

fn check_format(format: Option<At<u32>>) -> Result<(), Fault> {
    match format.filter(|format| !(1..=FORMAT).contains(format)) {
        Some(format) => {
            let hint =
                format!("this merels reads format {FORMAT}; a newer file needs a newer merels");
            Err(format.spot.fault(format!("unknown format {}", format.value), hint))
        }
        None => Ok(()),
    }
}

fn define<T>(definitions: &mut Vec<Definition<T>>, written: yaml::Entries<T>) -> Result<(), Fault> {
    for (count, (typed, spec)) in written.0.into_iter().enumerate() {
        let id = fold(&typed);
        // An id names a folder, and Windows keeps these names for devices.
        let is_device = matches!(
            id.trim_end_matches(char::is_numeric),
            "con" | "prn" | "aux" | "nul" | "com" | "lpt"
        );
        if !(1..=limits::NAME_CHARS).contains(&id.len()) || is_device || typed.contains(['/', '\\'])
        {
            let hint = "use a few words of letters and digits, like my-game";
            return Err(typed.spot.fault(format!("`{}` cannot be an id", shorten(&typed)), hint));
        }
        if count == limits::DEFINITIONS {
            return Err(typed.spot.fault(
                format!("this file passes the limit of {count} boards or games"),
                "split the file",
            ));
        }
        definitions.push(Definition { id: At { value: id, spot: typed.spot }, spec });
    }
    Ok(())
}

/// The newest definition of each id, in the order that the ids first appeared.
fn current<T>(definitions: &[Definition<T>]) -> impl Iterator<Item = usize> {
    let same_id = move |index: usize| {
        move |other: &Definition<T>| other.id.value == definitions[index].id.value
    };
    let firsts = (0..definitions.len())
        .filter(move |&index| !definitions[..index].iter().any(same_id(index)));
    firsts.filter_map(move |index| definitions.iter().rposition(same_id(index)))
}

/// A definition's spec, then its parent's, and so on.
///
/// A parent comes from the same file or an earlier one, so replacing a game leaves alone the
/// built-in games that extend it, and a replacement may extend what it replaces.
fn ancestry<'a, T>(
    definitions: &'a [Definition<T>],
    index: usize,
    what: &str,
    parent_of: impl Fn(&T) -> Option<&At<String>>,
) -> Result<Vec<&'a T>, Fault> {
    let mut line = vec![index];
    let mut child = index;
    while let Some(parent) = parent_of(&definitions[child].spec) {
        let wanted = fold(parent);
        let visible = |other: &usize| {
            definitions[*other].id.value == wanted
                && definitions[*other].id.spot.file <= parent.spot.file
        };
        let found =
            (0..definitions.len()).rev().filter(visible).min_by_key(|&other| other == child);
        child = found.ok_or_else(|| {
            let hint = suggest(parent, definitions.iter().map(|known| known.id.as_str()));
            parent.spot.fault(format!("unknown {what} `{}`", shorten(parent)), hint)
        })?;
        if let Some(start) = line.iter().position(|&earlier| earlier == child) {
            let cycle: Vec<&str> = line[start..]
                .iter()
                .chain([&child])
                .map(|&link| definitions[link].id.as_str())
                .collect();
            let message = format!("`extends` goes round in a cycle: {}", cycle.join(" → "));
            return Err(parent.spot.fault(message, format!("one {what} must stand on its own")));
        }
        line.push(child);
    }
    Ok(line.into_iter().map(|link| &definitions[link].spec).collect())
}

fn title_case(id: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    id.split('-').map(capitalised).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests;
