//! Run-time dispatch to AVX2, so that one binary uses the widest vectors that it finds.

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
