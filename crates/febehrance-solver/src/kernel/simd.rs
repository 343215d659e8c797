//! The choice of vector instructions. All kernels use integers, so every back end gives the same numbers.

use fearless_simd::{Level, i8x32};

/// How many values a [`Lanes`] holds.
pub(crate) const LANES: usize = 32;

/// Small signed numbers, worked on side by side.
pub(crate) type Lanes<S> = i8x32<S>;

/// The instructions that kernels run on.
///
/// Of the x86 levels only two are compiled: the kernels are 256 bits wide, and each copy is slow to build.
#[derive(Clone, Copy, Debug)]
pub(crate) enum BackEnd {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2(fearless_simd::x86::Avx2),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Sse2(fearless_simd::x86::Sse2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::aarch64::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(fearless_simd::wasm32::WasmSimd128),
    /// Plain Rust. Where it is compiled, the manifest switches on `force_support_fallback`.
    #[cfg(any(all(test, feature = "_portable"), not(any(target_arch = "x86_64", target_arch = "aarch64"))))]
    Portable(fearless_simd::Fallback),
}

/// Evaluates an expression that is compiled once for each back end. What it calls must be `#[inline(always)]`.
macro_rules! vectorised {
    ($back_end:expr, $simd:ident => $body:expr) => {
        match $back_end {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            $crate::kernel::simd::BackEnd::Avx2($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $body,
            ),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            $crate::kernel::simd::BackEnd::Sse2($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "aarch64")]
            $crate::kernel::simd::BackEnd::Neon($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $body,
            ),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            $crate::kernel::simd::BackEnd::Simd128($simd) => $body,
            #[cfg(any(all(test, feature = "_portable"), not(any(target_arch = "x86_64", target_arch = "aarch64"))))]
            $crate::kernel::simd::BackEnd::Portable($simd) => $body,
        }
    };
}
pub(crate) use vectorised;

#[cfg(test)]
thread_local! {
    static FORCED: std::cell::Cell<Option<BackEnd>> = const { std::cell::Cell::new(None) };
}

impl BackEnd {
    /// The best that this processor has.
    pub(crate) fn best() -> Self {
        #[cfg(test)]
        if let Some(forced) = FORCED.get() {
            return forced;
        }
        Self::available().next().expect("every target has a baseline")
    }

    /// Best first.
    fn available() -> impl Iterator<Item = Self> {
        let _level = Level::new();
        [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            _level.as_avx2().map(Self::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            _level.as_sse2().map(Self::Sse2),
            #[cfg(target_arch = "aarch64")]
            _level.as_neon().map(Self::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            _level.as_wasm_simd128().map(Self::Simd128),
            #[cfg(any(all(test, feature = "_portable"), not(any(target_arch = "x86_64", target_arch = "aarch64"))))]
            Some(Self::Portable(fearless_simd::Fallback::new())),
        ]
        .into_iter()
        .flatten()
    }
}

/// Runs `job` once for each back end of this processor, which kernels built on this thread then use.
#[cfg(test)]
pub(crate) fn on_each_back_end<T>(mut job: impl FnMut() -> T) -> Vec<T> {
    let run = |back_end| {
        FORCED.set(Some(back_end));
        let result = job();
        FORCED.set(None);
        result
    };
    BackEnd::available().map(run).collect()
}
