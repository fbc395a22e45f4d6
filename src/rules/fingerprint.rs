//! What identifies a set of rules. Printed puzzle codes hold it, so it is frozen.

use super::{Rules, Side};
use crate::hash::stable_hash;
use crate::points::PointSet;

fn section(name: &str, numbers: impl IntoIterator<Item = u64>) -> String {
    let numbers: String = numbers.into_iter().map(|number| format!(" {number}")).collect();
    format!(";{name}{numbers}")
}

impl Rules {
    /// A number that changes with the rules, and with nothing else.
    pub fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| stable_hash(self.description().as_bytes()))
    }

    /// A new option must add to this text only where a game uses that option.
    fn description(&self) -> String {
        let options = &self.options;
        let landings =
            self.jumps.iter().map(|jumps| jumps.iter().map(|&(_, to)| to).collect::<PointSet>());
        let mut text = self.notation.names().join(" ");
        text += &section("steps", self.neighbours.iter().map(|points| points.0));
        text += &section("jumps", landings.map(|points| points.0));
        for side in Side::BOTH {
            let (start, barred) = (options.start[side], options.no_first_counter[side]);
            text += &section("rows", self.rows[side].iter().map(|row| row.0));
            text += &section("side", [options.counters[side].into(), start.0, barred.0]);
        }
        let choices = [
            options.first as u64,
            options.movement as u64,
            options.blocked as u64,
            options.no_placing.0,
            options.mills.into(),
            (options.mills && options.protected_mills).into(),
            options.flying.into(),
            options.full_board_draws.into(),
        ];
        text + &section("options", choices)
    }
}
