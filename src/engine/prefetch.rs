//! Prefetching, so that the cache misses of several look-ups overlap.

/// Asks the processor to start loading that item, which is about to be read. Only x86-64 has a stable
/// way to ask; elsewhere this does nothing.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused))]
pub fn prefetch<T>(items: &[T], index: usize) {
    // A plain read would stall until the value came. Where the word tables do not fit the cache,
    // this saves self-play a seventh of its time; where they do, about 3%.
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    // SAFETY: every x86-64 processor has SSE, and a prefetch of any address changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
}
