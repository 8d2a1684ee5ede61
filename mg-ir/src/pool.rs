//! Buffers and caches that are kept from one piece of work to the next. Most pieces are too small to repay making them.

use std::sync::{Mutex, PoisonError};

#[derive(Default)]
pub(crate) struct Pool<T>(Mutex<Vec<Box<T>>>);

impl<T: Default> Pool<T> {
    /// Lends `work` one that no other thread has. After a failure it may be in any state, so it is dropped.
    pub(crate) fn lend<R, E>(&self, work: impl FnOnce(&mut T) -> Result<R, E>) -> Result<R, E> {
        let spare = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut item = { spare().pop() }.unwrap_or_default();
        work(&mut item).inspect(|_| spare().push(item))
    }
}
