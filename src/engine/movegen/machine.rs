//! Getting the most from the machine at hand: its widest vectors and its largest pages.

use memmap2::MmapMut;
use std::ops::{Deref, DerefMut};

/// Runs `work` compiled for AVX2 where the processor has that, and as built otherwise. Only code
/// that is inlined into `work` gains, so mark the closure and what it calls `#[inline(always)]`.
#[inline(always)]
pub fn with_wide_vectors<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the function asks only for the features that were just detected.
            #[allow(unsafe_code)]
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

/// Zeroed bytes for a table that is read at random. Linux is asked for huge pages, since with small
/// ones most reads would also miss the cache of page addresses.
pub struct Pages(MmapMut);

impl Pages {
    /// `None` if the system has no memory to give.
    pub fn zeroed(bytes: usize) -> Option<Pages> {
        const HUGE_PAGE: usize = 2 << 20;
        let pages = MmapMut::map_anon(bytes.max(1).next_multiple_of(HUGE_PAGE)).ok()?;
        // A refusal only costs speed.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Some(Pages(pages))
    }
}

impl Deref for Pages {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for Pages {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}
