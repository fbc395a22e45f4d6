//! Stops a teacher's template that runs away. Tera's loops have no bound of their own.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use merels::{Error, Templates};

/// The time that templates may take in all, and the extra that each use of one earns.
const ALLOWANCE: Duration = Duration::from_secs(3);
const ALLOWANCE_PER_USE: Duration = Duration::from_millis(5);
/// How much the process may grow during one use.
const MEMORY: usize = 256 << 20;

struct Use {
    name: String,
    started: Instant,
    memory_at_first_look: Option<usize>,
}

#[derive(Default)]
struct Ledger {
    running: HashMap<ThreadId, Use>,
    spent: Duration,
    uses: u32,
}

impl Ledger {
    fn runaway(&mut self) -> Option<Error> {
        let left =
            (ALLOWANCE + ALLOWANCE_PER_USE * self.uses).saturating_sub(self.spent).min(ALLOWANCE);
        let memory = (!self.running.is_empty())
            .then(memory_stats::memory_stats)
            .flatten()
            .map_or(0, |stats| stats.physical_mem);
        self.running.values_mut().find_map(|running| {
            let limit = if running.started.elapsed() > left {
                format!("{} seconds", ALLOWANCE.as_secs())
            } else if memory > *running.memory_at_first_look.get_or_insert(memory) + MEMORY {
                format!("{} MB of memory", MEMORY >> 20)
            } else {
                return None;
            };
            let error =
                Error::new(format!("the template {} passed the limit of {limit}", running.name));
            Some(
                error.with_hint(
                    "look for loops inside loops, or for text that doubles each time round",
                ),
            )
        })
    }
}

/// Ends the process if one of `templates` runs away. No file is being written while they run.
pub fn guard(templates: Templates) -> Templates {
    let ledger = Arc::new(Mutex::new(Ledger::default()));
    let watched = Arc::clone(&ledger);
    thread::spawn(move || {
        loop {
            thread::sleep(Duration::from_millis(10));
            if let Some(error) = watched.lock().unwrap_or_else(PoisonError::into_inner).runaway() {
                super::console::error(&error);
                std::process::exit(super::UNUSABLE.into());
            }
        }
    });
    templates.watched(move |name| {
        let (mut ledger, thread) =
            (ledger.lock().unwrap_or_else(PoisonError::into_inner), thread::current().id());
        if let Some(name) = name {
            ledger.running.insert(
                thread,
                Use { name: name.to_owned(), started: Instant::now(), memory_at_first_look: None },
            );
        } else if let Some(finished) = ledger.running.remove(&thread) {
            ledger.spent += finished.started.elapsed();
            ledger.uses += 1;
        }
    })
}
