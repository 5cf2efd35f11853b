//! Running many independent games at once.

use super::SearchControl;
use super::movegen::MoveGenerator;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

/// Progress is reported once in this many jobs.
const REPORT_EVERY: u64 = 16;

/// Runs `job` for each number below `count` on all threads, until the search control is up. Whatever a job
/// does inside runs on its one thread, so its result cannot depend on how many there are.
pub fn each(
    count: u64,
    control: SearchControl,
    status: &(dyn Fn(u64) -> String + Sync),
    job: &(dyn Fn(u64, &mut MoveGenerator) + Sync),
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

/// Like [`each`], keeping the results in order.
pub fn collect<T: Send>(
    count: u64,
    control: SearchControl,
    job: impl Fn(u64, &mut MoveGenerator) -> T + Sync,
) -> Vec<T> {
    let results = Mutex::new(Vec::new());
    let status = |done| format!("{done} of {count}");
    each(count, control, &status, &|number, generator| {
        let result = job(number, generator);
        results.lock().unwrap_or_else(PoisonError::into_inner).push((number, result));
    });
    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    tiny_sort::stable::sort_by_key(&mut results, |&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Runs two jobs at once, each [`alone`], even from inside a job of [`each`]; but one after the other if
/// the program is to use one core.
pub fn both<A: Copy + Send + Sync, T: Send>(
    [one, other]: [A; 2],
    job: &(dyn Fn(A) -> T + Sync),
) -> [T; 2] {
    std::thread::scope(|scope| {
        // A new thread is in no pool, so it is told the size of the program's.
        let beside =
            scope.spawn(|| (rayon::current_num_threads() > 1).then(|| alone(|| job(other))));
        let first = alone(|| job(one));
        [first, beside.join().ok().flatten().unwrap_or_else(|| alone(|| job(other)))]
    })
}

/// Runs `work` with one thread for everything in it.
pub fn alone<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    // Rayon's code is large, so it is compiled once and not for each caller.
    fn run(work: &mut (dyn FnMut() + Send)) {
        match rayon::ThreadPoolBuilder::new().num_threads(1).build() {
            Ok(pool) => pool.install(work),
            Err(_) => work(),
        }
    }
    let (mut work, mut result) = (Some(work), None);
    run(&mut || result = work.take().map(|work| work()));
    result.expect("the work has been run")
}
