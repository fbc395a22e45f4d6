//! A memo that threads can share.

use std::borrow::Borrow;
use std::convert::Infallible;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

/// Every caller gets the first value stored for a key, even if two threads raced to make it.
/// Which frames a PDF shares therefore never depends on timing.
pub struct Cache<K, V>(Mutex<FxHashMap<K, V>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn try_get<Q, E>(&self, key: &Q, make: impl FnOnce() -> Result<V, E>) -> Result<V, E>
    where
        Q: Eq + Hash + ToOwned<Owned = K> + ?Sized,
        K: Borrow<Q>,
    {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = lock().get(key) {
            return Ok(known.clone());
        }
        let (key, made) = (key.to_owned(), make()?);
        Ok(lock().entry(key).or_insert(made).clone())
    }

    pub fn get(&self, key: &K, make: impl FnOnce() -> V) -> V
    where
        K: Clone,
    {
        let Ok(value) = self.try_get(key, || Ok::<V, Infallible>(make()));
        value
    }
}
