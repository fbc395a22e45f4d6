//! The pictured rules, generated from the rules in force.

use serde_json::json;

use super::art::Scene;
use super::press::Press;
use super::{Printer, Printout};
use crate::catalog::{Catalog, Game, GameSpec};
use crate::display::Page;
use crate::error::Result;
use crate::puzzle::Examples;
use crate::rules::{Ending, Move, Options, Position};

impl Printer {
    /// One page that shows how to play, with cards that suggest changes to the rules.
    ///
    /// # Errors
    /// See [`Printer`].
    pub fn rules(&mut self, game: &Game) -> Result<Printout> {
        let press = self.press(game)?;
        Ok(press.document("rules", print(&press, &Rulebook::of(&self.catalog, game)?, "")?).into())
    }
}

/// What the page shows, in any language.
pub struct Rulebook {
    examples: Examples,
    variants: Vec<Options>,
}

impl Rulebook {
    pub fn of(catalog: &Catalog, game: &Game) -> Result<Self> {
        let changes = match &game.spec.variants {
            Some(listed) => listed.iter().map(|change| change.value.clone()).collect(),
            None => GameSpec::suggestions(&game.rules.options),
        };
        let mut variants = Vec::new();
        for change in &changes {
            let variant = catalog.vary(game, change)?;
            variants.extend(
                (variant.game.is_ok() && variant.options != game.rules.options)
                    .then_some(variant.options),
            );
        }
        variants.truncate(if game.spec.variants.is_some() { variants.len() } else { 2 });
        Ok(Self { examples: Examples::find(&game.rules), variants })
    }
}

pub fn print(press: &Press, rulebook: &Rulebook, pupil: &str) -> Result<Vec<Page>> {
    let (mut form, narrator, rules) = (press.form(), press.narrator(), &press.game.rules);
    let Examples { placing, moving, illegal, mill, win, draw } = &rulebook.examples;
    let labels = narrator.needs_labels()
        || !rules.start().occupied().is_empty()
        || !press.theme().large_print;
    let scene = |position: &Position, moves: &[Move]| Scene {
        moves: moves.to_vec(),
        labels,
        ..Scene::of(position.on_board)
    };
    let mut show = |scene: Scene| form.picture(press.artist().picture(scene));
    let set_up = match placing {
        Some((position, play)) if rules.start().occupied().is_empty() => scene(position, &[*play]),
        _ => scene(&rules.start(), &[]),
    };
    let pictures = json!({
        "start": show(set_up),
        "move": moving.map(|(position, play)| show(scene(&position, &[play]))).unwrap_or_default(),
        "illegal": illegal.map(|(position, play, _)| show(Scene { forbidden: true, labels: true, ..scene(&position, &[play]) })).unwrap_or_default(),
        "mill": mill.map(|(position, play)| {
            let rows = rules.row_made_by(&position, play).into_iter().collect();
            show(Scene { rows, ..scene(&position.after(play.without_capture()), &[play]) })
        }).unwrap_or_default(),
        "win": show(win.map_or_else(Scene::default, |(position, ending)| {
            Scene { rows: if let Ending::Row(row) = ending { vec![row] } else { Vec::new() }, ..scene(&position, &[]) }
        })),
        "draw": show(draw.as_ref().map_or_else(Scene::default, |(position, moves)| scene(position, moves))),
    });
    let broken = illegal.map(|(position, _, rule)| narrator.broken_rule(position.turn, rule));
    form.set("pictures", pictures).set("illegal", broken.unwrap_or_default()).set("pupil", pupil);
    form.set("shuttles", draw.as_ref().is_some_and(|(_, moves)| !moves.is_empty()));
    form.set(
        "variants",
        rulebook.variants.iter().map(|options| narrator.changes(options)).collect::<Vec<_>>(),
    );
    press.print("rules", &form)
}
