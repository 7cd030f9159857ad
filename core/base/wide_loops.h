#pragma once

#include <cstdlib> // For __GLIBC__.

/// Compiles a function, with all that it can inline, a second time for processors with AVX2. The loader picks a
/// version. Both give the same results, since neither uses fused multiply-add. The function must not throw: with GCC 12
/// the exception could not be caught.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(DAUB_SANITIZE)
#define DAUB_WIDE_LOOPS [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define DAUB_WIDE_LOOPS
#endif
