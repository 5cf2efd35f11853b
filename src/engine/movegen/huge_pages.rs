//! Memory for the large word tables, in huge pages where the system has them.

use memmap2::MmapMut;
use std::ops::{Deref, DerefMut};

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
