//! Compiles a plain loop for the vector instructions that the processor has.
//!
//! Only what is inlined into the job gets them, so jobs and their callees are `#[inline(always)]`.

/// Starts on a cache line, so that no vector in it lies across two.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned<T>(pub T);

/// Runs `job` with AVX2 where the processor has it.
#[cfg(target_arch = "x86_64")]
pub fn vectorised<T>(job: impl FnOnce() -> T) -> T {
    #[target_feature(enable = "avx2,popcnt")]
    fn with_avx2<T>(job: impl FnOnce() -> T) -> T {
        job()
    }
    let has_both = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    // SAFETY: the processor has the features that the function was compiled for.
    if has_both { unsafe { with_avx2(job) } } else { job() }
}

/// Runs `job` with 128-bit SIMD. Enabling it here, and not for the crate, keeps it out of the page.
#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
pub fn vectorised<T>(job: impl FnOnce() -> T) -> T {
    job()
}

/// Runs `job`. ARM's vector instructions are always on.
#[cfg(not(any(target_arch = "x86_64", target_arch = "wasm32")))]
pub fn vectorised<T>(job: impl FnOnce() -> T) -> T {
    job()
}

/// Calls `space.method::<N>(arguments)`, vectorised, with the space's number of places as `N`.
macro_rules! for_places {
    ($space:ident.$method:ident($($argument:expr),*)) => {
        match $space.places {
            3 => vectorised(#[inline(always)] || $space.$method::<3>($($argument),*)),
            4 => vectorised(#[inline(always)] || $space.$method::<4>($($argument),*)),
            _ => vectorised(#[inline(always)] || $space.$method::<5>($($argument),*)),
        }
    };
}

pub(super) use for_places;
