//! The computer's choice of move, from the values that the checker gives.

use serde::Deserialize;
use serde_json::Value as Json;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Strength {
    /// Takes a win that is in front of it, but half the time does not look further.
    Gentle,
    /// Plays a best move wherever one is proved, and otherwise avoids every loss that it can see.
    Perfect,
}

impl Strength {
    /// `facts` is a report's JSON, and `dice` are two random numbers from 0 up to 1.
    pub fn choose(self, facts: &Json, dice: [f64; 2]) -> Option<&str> {
        let moves = facts["move_values"].as_array()?;
        let is_careless = matches!(self, Self::Gentle) && dice[0] < 0.5 && facts["plies"] != 1;
        let is_best =
            |play: &Json| facts["best"].as_array().is_some_and(|best| best.contains(&play["move"]));
        let merit = |play: &Json| {
            (!is_careless)
                .then(|| (is_best(play), play["value"] != "loss", !play["capture"].is_null()))
        };
        let highest = moves.iter().map(merit).max()?;
        let choices: Vec<&Json> = moves.iter().filter(|play| merit(play) == highest).collect();
        choices.get((dice[1] * choices.len() as f64) as usize)?["move"].as_str()
    }
}

#[cfg(test)]
mod tests {
    use merels::{Catalog, Checker};

    use super::*;

    #[test]
    fn the_perfect_opponent_never_errs_and_the_gentle_one_sometimes_does() {
        let game = Catalog::built_in().unwrap().game("tapatan").unwrap();
        let facts = crate::views::facts(&Checker::new("en").unwrap().play(&game, "").unwrap());
        assert_eq!(Strength::Perfect.choose(&facts, [0.0, 0.0]), Some("b2"));
        assert_eq!(Strength::Gentle.choose(&facts, [0.9, 0.0]), Some("b2"));
        assert_eq!(Strength::Gentle.choose(&facts, [0.1, 0.0]), Some("a1"));
    }
}
