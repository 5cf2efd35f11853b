//! Running many independent games at once.

use super::SearchControl;
use super::movegen::MoveGenerator;
use std::sync::atomic::{AtomicU64, Ordering};

/// Progress is reported once in this many jobs.
const REPORT_EVERY: u64 = 16;

/// Runs `job` for each number below `count` on all threads, until the search control is up. Whatever a job
/// does inside runs on its one thread, so its result cannot depend on how many there are.
pub fn each(
    count: u64,
    control: SearchControl,
    status: impl Fn(u64) -> String + Sync,
    job: impl Fn(u64, &mut MoveGenerator) + Sync,
) {
    let next = AtomicU64::new(0);
    let work = || {
        let mut generator = MoveGenerator::default();
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < count && !control.is_up()) {
            if number % REPORT_EVERY == 0 || count < 100 * REPORT_EVERY {
                control.report(number as f32 / count as f32, || status(number));
            }
            job(number, &mut generator);
        }
    };
    rayon::broadcast(|_| alone(work));
}

/// Like [`TilesWinTableeach`], keeping the results in order.
pub fn collect<T: Send>(
    count: u64,
    control: SearchControl,
    job: impl Fn(u64, &mut MoveGenerator) -> T + Sync,
) -> Vec<T> {
    let (sender, results) = std::sync::mpsc::channel();
    let status = |done| format!("{done} of {count}");
    each(count, control, status, |number, generator| {
        drop(sender.send((number, job(number, generator))))
    });
    let mut results: Vec<(u64, T)> = results.try_iter().collect();
    results.sort_unstable_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Runs `work` with one thread for everything in it.
pub fn alone<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match rayon::ThreadPoolBuilder::new().num_threads(1).build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}
