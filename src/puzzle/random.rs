//! Random choices that are the same on every machine.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::hash::stable_hash;

/// PCG-XSH-RR. It never draws a `usize`, whose width differs between machines.
pub struct Random(Pcg32);

impl Random {
    /// Different `stream`s of one seed are independent.
    pub fn new(seed: u64, stream: u64) -> Self {
        let state = stable_hash([seed.to_le_bytes(), stream.to_le_bytes()].as_flattened());
        Self(Pcg32::new(state, stream))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items: Vec<T> = items.into_iter().collect();
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
