//! Runs hot loops with the processor's vector and bit instructions, chosen at run time.
//!
//! A portable x86-64 build may assume neither AVX2 nor a population count, and the searches are made of little
//! else. The same source is compiled twice, so both ways give the same results.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_PLAIN: AtomicBool = AtomicBool::new(false);

/// Keeps the whole process to the plain instructions, or lets it use the others again. For tests and timing.
pub fn use_plain_instructions(is_plain: bool) {
    IS_PLAIN.store(is_plain, Ordering::Relaxed);
}

/// Runs `work`. As much of it as is inlined here uses the best instructions that the processor has.
#[inline(always)]
pub fn accelerated<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if x86::is_supported() && !IS_PLAIN.load(Ordering::Relaxed) {
        #[expect(unsafe_code)]
        // SAFETY: the processor has every feature that the function enables.
        return unsafe { x86::run(work) };
    }
    work()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::sync::LazyLock;

    #[inline]
    pub(super) fn is_supported() -> bool {
        static IS_SUPPORTED: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt")
        });
        *IS_SUPPORTED
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub(super) fn run<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}
