//! Reasons and labels as sentences, in each language. The words themselves are in `words.ftl`.

mod findings;
mod reasons;
mod rulebook;

use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::catalog::{Game, Look};
use crate::error::{Error, Result};
use crate::points::PointSet;
use crate::rules::{BySide, Move, Position, Side};
use crate::source::Source;
use crate::spelling::suggest;
use crate::templates::{BASE_LANGUAGE, Templates};

pub use rulebook::Naming;

const FILE: &str = "words.ftl";

/// Formats a message: `say!(words, "win-in", side = name, moves = 2)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, vec![$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use say;

/// The messages of one language.
pub struct Words {
    language: Arc<str>,
    bundle: FluentBundle<FluentResource>,
    /// The players' names for each look, which nearly every sentence needs.
    sides: [BySide<OnceLock<String>>; 2],
}

impl Words {
    /// `language` must be one of the templates'.
    pub fn new(templates: &Templates, language: &str) -> Result<Self> {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        let base = Templates::built_in_file(language, FILE)
            .or_else(|| Templates::built_in_file(BASE_LANGUAGE, FILE));
        let base = parse(&base.ok_or_else(|| Error::new("the built-in words are missing"))?)?;
        let own = templates
            .own_file(language, FILE)
            .map(|source| parse_replacements(&source, &base))
            .transpose()?;
        [base].into_iter().chain(own).for_each(|resource| bundle.add_resource_overriding(resource));
        Ok(Self { language: language.into(), bundle, sides: Default::default() })
    }

    pub fn language(&self) -> &Arc<str> {
        &self.language
    }

    pub fn format(&self, id: &str, arguments: Vec<(&str, FluentValue<'_>)>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message `{id}`");
        let Some(pattern) = pattern else { return id.to_owned() };
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut errors)
            .replace('\n', " ");
        debug_assert!(errors.is_empty(), "`{id}`: {errors:?}");
        text
    }

    fn list(&self, joiner: &str, items: &[impl AsRef<str>]) -> String {
        match items.iter().map(AsRef::as_ref).collect::<Vec<_>>()[..] {
            [] => say!(self, "list-empty"),
            [only] => only.to_owned(),
            [ref rest @ .., last] => say!(self, joiner, rest = rest.join(", "), last = last),
        }
    }

    /// "a, b and c".
    pub fn all_of(&self, items: &[impl AsRef<str>]) -> String {
        self.list("list-and", items)
    }

    /// "a, b or c".
    pub fn any_of(&self, items: &[impl AsRef<str>]) -> String {
        self.list("list-or", items)
    }
}

fn parse(source: &Source) -> Result<FluentResource> {
    FluentResource::try_new(source.text().to_owned()).map_err(|(_, errors)| {
        let (span, problem) = errors
            .first()
            .map(|error| (error.pos.clone(), error.kind.to_string()))
            .unwrap_or_default();
        let hint = "each message is `id = words`, with variables written like { $side }";
        source
            .place(Error::new(format!("this is not valid Fluent: {problem}")).with_hint(hint), span)
    })
}

/// Each message's id, and its text up to the next message.
fn messages(resource: &FluentResource) -> Vec<(&str, &str)> {
    let source = resource.source();
    let ids = resource.entries().filter_map(|entry| {
        if let Entry::Message(message) = entry { Some(message.id.name) } else { None }
    });
    let starts: Vec<(&str, usize)> =
        ids.map(|id| (id, id.as_ptr().addr() - source.as_ptr().addr())).collect();
    let ends = starts.iter().skip(1).map(|&(_, start)| start).chain([source.len()]);
    starts.iter().zip(ends).map(|(&(id, start), end)| (id, &source[start..end])).collect()
}

fn variables(message: &str) -> impl Iterator<Item = &str> {
    let code = message
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(|line| line.split('{').skip(1));
    code.filter_map(|placeable| {
        placeable
            .trim_start()
            .strip_prefix('$')?
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
    })
}

/// Reads a user's messages, which may only reword ours.
fn parse_replacements(source: &Source, base: &FluentResource) -> Result<FluentResource> {
    // Fluent parses placeables by recursion, with no limit of its own.
    let deepest = source.text().bytes().scan(0_usize, |depth, byte| {
        *depth = (*depth + usize::from(b"{(".contains(&byte)))
            .saturating_sub(usize::from(b"})".contains(&byte)));
        Some(*depth)
    });
    if let Some(at) = deepest.into_iter().position(|depth| depth > crate::limits::NESTING) {
        return Err(source.place(
            Error::new("brackets are nested past the limit").with_hint("close each `{`"),
            at..at + 1,
        ));
    }
    let (own, known) = (parse(source)?, messages(base));
    let mut seen = Vec::new();
    for (id, text) in messages(&own) {
        let refuse = |part: &str, message: String, hint: String| {
            let start = part.as_ptr().addr() - own.source().as_ptr().addr();
            source.place(Error::new(message).with_hint(hint), start..start + part.len())
        };
        let original = known.iter().find(|(known, _)| *known == id).map(|(_, text)| *text);
        let original = original.ok_or_else(|| {
            refuse(
                id,
                format!("unknown message `{id}`"),
                suggest(id, known.iter().map(|(id, _)| *id)),
            )
        })?;
        if seen.contains(&id) {
            return Err(refuse(
                id,
                format!("the message `{id}` is repeated"),
                "keep one of the two".to_owned(),
            ));
        }
        seen.push(id);
        if let Some(stranger) =
            variables(text).find(|variable| variables(original).all(|known| known != *variable))
        {
            return Err(refuse(
                stranger,
                format!("`{id}` has no variable `${stranger}`"),
                suggest(stranger, variables(original)),
            ));
        }
    }
    Ok(own)
}

/// Speaks of one game in one language.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub words: &'a Words,
    pub game: &'a Game,
}

impl Narrator<'_> {
    pub fn format(&self, id: &str, arguments: Vec<(&str, FluentValue<'_>)>) -> String {
        self.words.format(id, arguments)
    }

    pub fn name(&self) -> &str {
        self.game.name(&self.words.language)
    }

    /// Chooses between wordings for counters on points and for marks in cells.
    fn look(&self) -> &'static str {
        match self.game.look() {
            Look::Discs => "discs",
            Look::Crosses => "crosses",
        }
    }

    pub fn side(&self, side: Side) -> String {
        let id = if side == Side::Light { "side-light" } else { "side-dark" };
        self.words.sides[self.game.look() as usize][side]
            .get_or_init(|| say!(self, id, look = self.look()))
            .clone()
    }

    pub fn play(&self, play: Move) -> String {
        self.game.rules.notation.write(play)
    }

    pub fn any_move(&self, moves: &[Move]) -> String {
        self.words.any_of(&self.game.rules.notation.write_all(moves))
    }

    /// Moves in the order that they are played.
    pub fn line(&self, moves: &[Move]) -> String {
        self.game.rules.notation.write_all(moves).join(", ")
    }

    pub fn points(&self, points: PointSet) -> String {
        self.words.all_of(&self.game.rules.notation.names_of(points))
    }

    /// A row's points in their order along it.
    pub fn row(&self, row: PointSet) -> String {
        let in_order = self.game.board.rows.iter().find(|known| PointSet::from_iter(*known) == row);
        in_order
            .into_iter()
            .flatten()
            .map(|&point| self.game.rules.notation.name(point))
            .collect::<Vec<_>>()
            .join("\u{a0}")
    }

    /// Where the counters stand: the alt text of a diagram.
    pub fn counters(&self, on_board: BySide<PointSet>) -> String {
        let stands = |side| {
            say!(
                self,
                "stands-on",
                side = self.side(side),
                points = self.points(on_board[side]),
                count = on_board[side].len()
            )
        };
        Side::BOTH.map(stands).join(" ")
    }

    pub fn hands(&self, position: &Position) -> String {
        let [light, dark] = Side::BOTH.map(|side| self.side(side));
        let [light_count, dark_count] = position.in_hand.0;
        say!(
            self,
            "in-hand",
            light = light,
            dark = dark,
            light_count = light_count,
            dark_count = dark_count
        )
    }

    /// The bare board: the alt text of a diagram.
    pub fn board(&self) -> String {
        say!(
            self,
            "alt-board",
            game = self.name(),
            points = self.game.board.points.len(),
            rows = self.game.row_ids().count()
        )
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_language_has_every_file_message_and_variable() {
        let templates = Templates::default();
        let outline = |language: &str| {
            let resource = parse(&Templates::built_in_file(language, FILE).unwrap()).unwrap();
            let messages = messages(&resource)
                .into_iter()
                .map(|(id, text)| format!("{id} {:?}", variables(text).collect::<BTreeSet<_>>()));
            let files = Templates::built_in().filter_map(|(path, text)| {
                let blocks =
                    text.lines().filter(|line| line.starts_with("::") || line.starts_with("{%"));
                Some(format!(
                    "{} {:?}",
                    path.strip_prefix(language)?,
                    blocks.map(|line| line.split(' ').next()).collect::<Vec<_>>()
                ))
            });
            messages.chain(files).collect::<BTreeSet<_>>()
        };
        assert!(templates.languages().len() >= 2);
        for language in templates.languages() {
            let (own, base) = (outline(&language), outline(BASE_LANGUAGE));
            assert_eq!(own.symmetric_difference(&base).collect::<Vec<_>>(), [""; 0], "{language}");
            for game in crate::Catalog::built_in().unwrap().games() {
                let texts = [&game.spec.from, &game.spec.about, &game.spec.clue]
                    .into_iter()
                    .flatten()
                    .chain([&*game.name]);
                assert!(
                    texts.into_iter().all(|text| text.covers(&language)),
                    "{} in {language}",
                    game.id()
                );
            }
        }
    }

    #[test]
    fn a_users_messages_are_checked_against_ours() {
        let reworded = |text| {
            Words::new(
                &Templates::default().with_file("en/words.ftl", Source::new("words.ftl", text)?)?,
                "en",
            )
        };
        assert_eq!(
            say!(reworded("side-light = White").unwrap(), "side-light", look = "discs"),
            "White"
        );
        for (text, line, cause) in [
            ("# mine\nside-lihgt = White", 2, "unknown message"),
            ("list-and = { $first } and { $last }", 1, "no variable `$first`"),
            ("side-light = White\nside-dark = {", 2, "not valid Fluent"),
        ] {
            let error = reworded(text).err().unwrap();
            assert!(error.line() == Some(line) && error.message().contains(cause), "{error}");
        }
    }
}
