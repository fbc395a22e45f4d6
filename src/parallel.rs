//! Work on every core with the `threads` feature, and on one without. Results are the same.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// `items.iter().map(work)`, in order.
pub fn map<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync + Send) -> Vec<U> {
    // Waking the pool costs more than a small job takes.
    #[cfg(feature = "threads")]
    if items.len() > 2 {
        return items.par_iter().map(work).collect();
    }
    items.iter().map(work).collect()
}

/// Like [`map`], but gives the first error, if there is one.
pub fn try_map<T: Sync, U: Send, E: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<U, E> + Sync + Send,
) -> Result<Vec<U>, E> {
    map(items, work).into_iter().collect()
}

/// Runs `work` on successive ranges of `0..len`, and joins the results in order.
pub fn flat_map_ranges<U: Send>(
    len: usize,
    work: impl Fn(std::ops::Range<usize>) -> Vec<U> + Sync + Send,
) -> Vec<U> {
    const CHUNK: usize = 2048;
    let starts: Vec<usize> = (0..len).step_by(CHUNK).collect();
    map(&starts, |&start| work(start..len.min(start + CHUNK))).into_iter().flatten().collect()
}
