//! Deals puzzles onto sheets that differ but are equally hard.
//!
//! Every sheet of one level follows one recipe: the same kinds at the same depths, in the same
//! order. Each place in the recipe draws from a deck whose cards have about as many tempting moves.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use rustc_hash::FxHashSet;

use super::pool::{PROOF, Pool};
use super::pose::find_line;
use super::random::Random;
use super::{Kind, Level, Puzzle};
use crate::catalog::Game;
use crate::points::PointSet;
use crate::rules::BySide;
use crate::solve::{Effort, Solver};

/// A kind of puzzle at a depth.
type Slot = (Kind, u16);

/// How a small pool changed the sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shortage {
    /// Only `found` wins in `moves` were to be had, so other kinds filled in.
    FewWins {
        moves: u16,
        found: usize,
    },
    /// The level ran out, so a sheet holds only `dealt` puzzles.
    ShortSheet {
        level: Option<Level>,
        dealt: usize,
    },
    TurnedCopies,
    Repeats,
    SameSheets,
}

/// The slots of a level, in the order that sheets take them up. Wins come round most often.
fn menu(level: Level) -> &'static [Slot] {
    use Kind::{Block, Mill, Possible, Save, StopMill, WhoWins, Win};
    match level {
        Level::Easy => &[
            (Win, 1),
            (Block, 1),
            (Mill, 1),
            (StopMill, 1),
            (Win, 1),
            (Block, 1),
            (Mill, 1),
            (Possible, 1),
            (StopMill, 1),
        ],
        Level::Medium => &[(Win, 2), (Save, 2), (Win, 2), (WhoWins, 2), (Win, 2), (Possible, 2)],
        Level::Hard => &[
            (Win, 3),
            (Save, 3),
            (Win, 3),
            (WhoWins, 3),
            (Win, 4),
            (Save, 4),
            (Win, 3),
            (Win, 5),
            (WhoWins, 4),
        ],
    }
}

/// Deals a sheet of up to `count` puzzles for each of `levels`. `None` rises from easy to hard.
pub fn deal(
    game: &Game,
    solver: &mut Solver,
    levels: &[Option<Level>],
    count: usize,
    seed: u64,
) -> (Vec<Vec<Puzzle>>, Vec<Shortage>) {
    let mut pool = Pool::new(game, solver, levels.len() * count, seed);
    let mut by_slot: BTreeMap<Slot, Vec<Puzzle>> = BTreeMap::new();
    for puzzle in std::mem::take(&mut pool.puzzles) {
        by_slot.entry((puzzle.task.kind, puzzle.depth)).or_default().push(puzzle);
    }
    let random = Random::new(seed, u64::MAX);
    let mut dealer =
        Dealer { pool, solver, random, decks: BTreeMap::new(), shortages: BTreeSet::new() };

    let kinds_of_sheet: BTreeSet<Option<Level>> = levels.iter().copied().collect();
    let recipes: BTreeMap<_, _> = kinds_of_sheet
        .into_iter()
        .map(|level| (level, dealer.recipe(&by_slot, level, count)))
        .collect();
    for (slot, puzzles) in by_slot {
        let uses = |recipe: &Vec<Slot>| recipe.iter().filter(|&&used| used == slot).count();
        let (per_sheet, in_all) = (
            recipes.values().map(uses).max().unwrap_or(0),
            levels.iter().map(|level| uses(&recipes[level])).sum(),
        );
        dealer.prepare(slot, puzzles, per_sheet, in_all);
    }

    let mut seen = FxHashSet::default();
    let mut sheets = Vec::new();
    for &level in levels {
        let mut is_new = |sheet: &Vec<Puzzle>| {
            seen.insert(sheet.iter().map(|puzzle| puzzle.position).collect::<BTreeSet<_>>())
        };
        let sheet = (0..8)
            .map(|_| dealer.sheet(&recipes[&level], level))
            .find(&mut is_new)
            .unwrap_or_else(|| {
                dealer.shortages.insert(Shortage::SameSheets);
                dealer.sheet(&recipes[&level], level)
            });
        if sheet.len() < count
            && !dealer.shortages.iter().any(
                |known| matches!(known, Shortage::ShortSheet { level: same, .. } if *same == level),
            )
        {
            dealer.shortages.insert(Shortage::ShortSheet { level, dealt: sheet.len() });
        }
        sheets.push(sheet);
    }
    (sheets, dealer.shortages.into_iter().collect())
}

struct Card {
    puzzle: Puzzle,
    picture: BySide<PointSet>,
    /// Its turned copies, made when it is first dealt.
    images: Vec<Puzzle>,
    times_dealt: usize,
}

#[derive(Default)]
struct Deck {
    /// The least used come first.
    cards: VecDeque<Card>,
    /// Cards that are less alike or have several answers, for when the rest clash with a sheet.
    reserve: VecDeque<Card>,
}

struct Dealer<'a> {
    pool: Pool<'a>,
    solver: &'a mut Solver,
    random: Random,
    decks: BTreeMap<Slot, Deck>,
    shortages: BTreeSet<Shortage>,
}

impl Dealer<'_> {
    fn recipe(
        &mut self,
        puzzles: &BTreeMap<Slot, Vec<Puzzle>>,
        level: Option<Level>,
        count: usize,
    ) -> Vec<Slot> {
        let mut recipe = Vec::new();
        match level {
            Some(level) => self.fill(&mut recipe, puzzles, level, count),
            None => {
                for (thirds, level) in (1..).zip(Level::ALL) {
                    self.fill(&mut recipe, puzzles, level, (count * thirds).div_ceil(3));
                }
                Level::ALL
                    .into_iter()
                    .rev()
                    .for_each(|level| self.fill(&mut recipe, puzzles, level, count));
            }
        }
        recipe
    }

    /// Adds slots of one level until `recipe` holds `up_to`, or the level runs out.
    fn fill(
        &mut self,
        recipe: &mut Vec<Slot>,
        puzzles: &BTreeMap<Slot, Vec<Puzzle>>,
        level: Level,
        up_to: usize,
    ) {
        let all = |slot: &Slot| puzzles.get(slot).map_or(0, Vec::len);
        let singles = |slot: &Slot| {
            puzzles
                .get(slot)
                .into_iter()
                .flatten()
                .filter(|puzzle| puzzle.answers.len() == 1)
                .count()
        };
        let mut menu = menu(level).to_vec();
        let chief = menu[0];
        if up_to.saturating_sub(recipe.len()) == 2 {
            // With room for only one other kind, the seed chooses it. Riddles are too easy to be it.
            menu.retain(|slot| *slot != chief && slot.1 == chief.1 && *slot != (Kind::Possible, 1));
            self.random.shuffle(&mut menu);
            menu.insert(0, chief);
        }
        // Several answers are allowed only where they are the only wins, or else one kind would take
        // over the sheet. It may do that only when nothing else is left.
        let half = up_to.saturating_sub(recipe.len()).div_ceil(2).max(2);
        for (is_strict, most) in [(true, half), (false, half), (false, usize::MAX)] {
            let stock = |slot: &Slot| match singles(slot) {
                0 if *slot == chief => all(slot),
                singles if is_strict => singles,
                _ => all(slot),
            };
            let stocks: Vec<usize> = menu.iter().map(stock).collect();
            let mut misses = 0;
            for (slot, &found) in menu.iter().zip(&stocks).cycle() {
                if recipe.len() >= up_to || misses > menu.len() {
                    break;
                }
                if recipe.iter().filter(|&used| used == slot).count()
                    < found.min(if *slot == chief { found } else { most })
                {
                    recipe.push(*slot);
                    misses = 0;
                } else {
                    misses += 1;
                    self.shortages.extend(
                        (*slot == chief && is_strict)
                            .then_some(Shortage::FewWins { moves: chief.1, found }),
                    );
                }
            }
        }
    }

    /// Makes a deck for a slot that is used `per_sheet` times on a sheet and `in_all` times.
    fn prepare(&mut self, slot: Slot, mut puzzles: Vec<Puzzle>, per_sheet: usize, in_all: usize) {
        const VARIETY: usize = 24;
        self.random.shuffle(&mut puzzles);
        let ideal = slot.1.min(3);
        let oddness =
            |puzzle: &Puzzle| (puzzle.answers.len(), puzzle.tempting.min(4).abs_diff(ideal));
        puzzles.sort_by_key(oddness);
        // Take whole grades, nearest first, but leave single answers only if a sheet needs more.
        let singles = puzzles.iter().filter(|puzzle| puzzle.answers.len() == 1).count();
        let wanted = in_all.max(VARIETY).min(singles).max(per_sheet).clamp(1, puzzles.len());
        let cut = oddness(&puzzles[wanted - 1]);
        let chosen = puzzles.partition_point(|puzzle| oddness(puzzle) <= cut);
        self.random.shuffle(&mut puzzles[..chosen]);
        puzzles.truncate((4 * (in_all + VARIETY)).max(wanted));
        let card = |puzzle: Puzzle| Card {
            picture: self.pool.picture(&puzzle.position),
            puzzle,
            images: Vec::new(),
            times_dealt: 0,
        };
        let mut cards: VecDeque<Card> = puzzles.into_iter().map(card).collect();
        let reserve = cards.split_off(chosen.min(cards.len()));
        self.decks.insert(slot, Deck { cards, reserve });
    }

    fn sheet(&mut self, recipe: &[Slot], level: Option<Level>) -> Vec<Puzzle> {
        let (mut sheet, mut pictures) = (Vec::new(), Vec::new());
        // Scarce decks choose first, so that a common card does not take a rare one's position.
        let mut order: Vec<(usize, Slot)> = recipe.iter().copied().enumerate().collect();
        order.sort_by_key(|(_, slot)| self.decks.get(slot).map(|deck| deck.cards.len()));
        let mut places = Vec::new();
        for (place, slot) in order {
            let easier = Level::ALL.into_iter().rev().filter(|_| level.is_none());
            let stand_ins =
                [Level::of_depth(slot.1)].into_iter().chain(easier).flat_map(menu).copied();
            if let Some((puzzle, picture)) = [slot]
                .into_iter()
                .chain(stand_ins)
                .find_map(|slot| self.draw(slot, &sheet, &pictures))
            {
                places.push((puzzle.depth, place));
                sheet.push(puzzle);
                pictures.push(picture);
            }
        }
        let mut placed: Vec<_> = places.into_iter().zip(sheet).collect();
        placed.sort_by_key(|(place, _)| *place);
        placed.into_iter().map(|(_, puzzle)| puzzle).collect()
    }

    /// Takes the card that is least used, and then least like what the sheet already has.
    fn draw(
        &mut self,
        slot: Slot,
        sheet: &[Puzzle],
        pictures: &[BySide<PointSet>],
    ) -> Option<(Puzzle, BySide<PointSet>)> {
        const LOOK_AHEAD: usize = 8;
        let same_side = |puzzle: &Puzzle| {
            sheet.iter().filter(|other| other.position.turn == puzzle.position.turn).count()
        };
        let likeness = |card: &Card| {
            let same_phase = sheet
                .iter()
                .filter(|other| other.position.is_placing() == card.puzzle.position.is_placing());
            let same_answer = sheet.iter().filter(|other| other.answers == card.puzzle.answers);
            (
                card.times_dealt,
                2 * same_phase.count() + 2 * same_answer.count() + same_side(&card.puzzle),
            )
        };
        let choose = |cards: &VecDeque<Card>| {
            let fresh =
                cards.iter().enumerate().filter(|(_, card)| !pictures.contains(&card.picture));
            fresh.take(LOOK_AHEAD).min_by_key(|(_, card)| likeness(card)).map(|(index, _)| index)
        };
        let deck = self.decks.get_mut(&slot)?;
        let (cards, index) = match choose(&deck.cards) {
            Some(index) => (&mut deck.cards, index),
            None => choose(&deck.reserve).map(|index| (&mut deck.reserve, index))?,
        };
        let mut card = cards.remove(index)?;
        if card.images.is_empty() {
            find_line(
                self.solver,
                &mut card.puzzle,
                Effort::within(PROOF.plies.min(2 * slot.1 - 1)),
            );
            card.images = self.pool.images(&card.puzzle);
            self.random.shuffle(&mut card.images);
        } else {
            self.shortages.insert(if card.times_dealt < card.images.len() {
                Shortage::TurnedCopies
            } else {
                Shortage::Repeats
            });
        }
        // Of the copies not yet used in this round, take one for the side that the sheet lacks.
        let next = card.times_dealt % card.images.len();
        let best = (next..card.images.len()).min_by_key(|&index| same_side(&card.images[index]))?;
        card.images.swap(next, best);
        let dealt = (card.images[next].clone(), card.picture);
        card.times_dealt += 1;
        if card.times_dealt.is_multiple_of(card.images.len()) {
            self.random.shuffle(&mut card.images);
        }
        cards.push_back(card);
        Some(dealt)
    }
}
