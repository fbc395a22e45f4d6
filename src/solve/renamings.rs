//! Renamings of the points that keep the whole game, whether or not they are turns or mirrors.

use crate::points::{PointId, PointSet, Renaming};
use crate::rules::{Rules, Side};

/// Past this many, storing the group costs more than it saves.
const MOST_RENAMINGS: usize = 128;
const MOST_TRIALS: u32 = 200_000;

/// A group of renamings that keep the rules and the start. The first moves nothing.
pub fn find(rules: &Rules) -> Vec<Renaming> {
    let count = rules.all_points.len();
    let row_mates = |point: PointId| {
        let rows =
            Side::BOTH.iter().flat_map(|&side| rules.rows(side)).filter(|row| row.contains(point));
        rows.fold(PointSet::EMPTY, |mates, &row| mates | row)
    };
    let ties: Vec<[PointSet; 2]> =
        (0..count).map(|point| [rules.neighbours(point), row_mates(point)]).collect();

    // Taking the points that are most tied to earlier ones first prunes the search soonest.
    let mut order: Vec<PointId> = Vec::new();
    while let Some(next) =
        (rules.all_points - PointSet::from_iter(&order)).into_iter().max_by_key(|&point| {
            ties[usize::from(point)]
                .iter()
                .map(|&tied| (tied & PointSet::from_iter(&order)).len())
                .sum::<u8>()
        })
    {
        order.push(next);
    }

    // If the group is too large, the subgroup that fixes the first few points will do.
    let complete = |fixed| {
        let mut search = Search {
            rules,
            ties: &ties,
            order: &order,
            fixed,
            images: vec![0; order.len()],
            found: Vec::new(),
            trials: 0,
        };
        search.extend(0, PointSet::EMPTY).map(|()| search.found)
    };
    let mut group = (0..=order.len()).find_map(complete).unwrap_or_else(|| vec![Renaming::new([])]);
    group.sort_by_key(|renaming| !renaming.is_identity());
    group
}

struct Search<'a> {
    rules: &'a Rules,
    /// For each point: its neighbours, and the points that it shares a row with.
    ties: &'a [[PointSet; 2]],
    order: &'a [PointId],
    fixed: usize,
    images: Vec<PointId>,
    found: Vec<Renaming>,
    trials: u32,
}

impl Search<'_> {
    /// Tries every image for the point at `depth`. `None` means that a limit was passed.
    fn extend(&mut self, depth: usize, used: PointSet) -> Option<()> {
        let Some(&point) = self.order.get(depth) else {
            let (renaming, start) = (Renaming::new(&self.images), self.rules.start());
            if self.rules.is_kept_by(&renaming) && start.renamed(&renaming) == start {
                self.found.push(renaming);
            }
            return (self.found.len() <= MOST_RENAMINGS).then_some(());
        };
        let choices =
            if depth < self.fixed { PointSet::single(point) } else { self.rules.all_points - used };
        for image in choices {
            self.trials += 1;
            if self.trials > MOST_TRIALS {
                return None;
            }
            let pairs =
                self.ties[usize::from(point)].into_iter().zip(self.ties[usize::from(image)]);
            let agrees = |(tied, image_tied): (PointSet, PointSet)| {
                let same = |&earlier: &PointId| {
                    tied.contains(earlier) == image_tied.contains(self.images[usize::from(earlier)])
                };
                tied.len() == image_tied.len() && self.order[..depth].iter().all(same)
            };
            if pairs.into_iter().all(agrees) {
                self.images[usize::from(point)] = image;
                self.extend(depth + 1, used.with(image))?;
            }
        }
        Some(())
    }
}
