//! Work on several threads. A panic in any of them is passed on.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread::{self, ScopedJoinHandle};

use itertools::Itertools;

const WAITING_PER_THREAD: usize = 4;

/// Does two things at once.
pub fn both<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let thread = scope.spawn(one);
        let other = other();
        (join(thread), other)
    })
}

/// Does `work` for each of `items`, on at most so many threads. The order is kept.
pub fn map<I: Send, T: Send>(
    items: impl IntoIterator<Item = I, IntoIter: ExactSizeIterator + Send>,
    most_threads: usize,
    work: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    let items = items.into_iter().enumerate();
    let threads = most_threads.min(items.len());
    let queue = Mutex::new(items);
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let worker = || std::iter::from_fn(next).map(|(place, item)| (place, work(item))).collect_vec();
    thread::scope(|scope| {
        let workers = (0..threads).map(|_| scope.spawn(worker)).collect_vec();
        let done = workers.into_iter().flat_map(join).sorted_by_key(|(place, _)| *place);
        done.map(|(_, value)| value).collect()
    })
}

/// Does `work` for a stream of `items` on so many threads, and gives `take` the results in order,
/// until it fails. Only a few results for each thread wait at a time.
pub fn in_order<I: Send, T: Send, E>(
    items: impl IntoIterator<Item = I, IntoIter: Send>,
    threads: NonZero<usize>,
    work: impl Fn(I) -> T + Sync,
    take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let (items, work) = (&Mutex::new(items.into_iter()), &work);
    // Each item has a channel for its result, and those line up in the order of the items.
    let (line_up, line) = mpsc::sync_channel(threads.get() * WAITING_PER_THREAD);
    thread::scope(|scope| {
        for line_up in itertools::repeat_n(line_up, threads.get()) {
            let next = move || {
                let mut items = items.lock().unwrap_or_else(PoisonError::into_inner);
                let (item, (sender, result)) = (items.next()?, mpsc::channel());
                line_up.send(result).ok().map(|()| (item, sender))
            };
            scope.spawn(move || {
                std::iter::from_fn(next).for_each(|(item, sender)| drop(sender.send(work(item))))
            });
        }
        line.into_iter().map_while(|result| result.recv().ok()).try_for_each(take)
    })
}

fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}
