//! Runs hot loops with the processor's vector and bit instructions, chosen at run time.
//!
//! A portable x86-64 build may assume neither AVX2 nor a population count, and the searches are
//! made of little else. The same source is compiled for each set of instructions, so all give the
//! same results.

use std::sync::atomic::{AtomicBool, Ordering};

use fearless_simd::Level;

static IS_PLAIN: AtomicBool = AtomicBool::new(false);

/// Keeps the whole process to the plain instructions, or lets it use the others again. For tests
/// and timing.
pub fn use_plain_instructions(is_plain: bool) {
    IS_PLAIN.store(is_plain, Ordering::Relaxed);
}

/// Runs `work`. As much of it as is inlined here uses AVX2 and its bit instructions, if the
/// processor has them.
#[inline(always)]
pub fn accelerated<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}

/// The best instructions that may be used, for a kernel that names its vectors itself.
#[inline]
pub fn level() -> Level {
    if IS_PLAIN.load(Ordering::Relaxed) {
        Level::baseline()
    } else {
        Level::new()
    }
}
