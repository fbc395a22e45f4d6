//! Reports on long work.

use std::sync::Arc;

/// Hears how far a long piece of work has got, from 0 to 1. Each piece ends with exactly 1.
#[derive(Clone, Default)]
pub struct Progress(Option<Arc<dyn Fn(f32) + Send + Sync>>);

impl Progress {
    /// Calls `listener` from whichever thread is doing the work.
    pub fn new(listener: impl Fn(f32) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(listener)))
    }

    pub(crate) fn report(&self, fraction: f32) {
        if let Some(listener) = &self.0 {
            listener(fraction.min(1.0));
        }
    }
}

impl std::fmt::Debug for Progress {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Progress")
    }
}
