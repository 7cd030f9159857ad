#pragma once

#include <cstdlib> // For __GLIBC__.

/// Compiles a function, with all that it can inline, a second time for processors with AVX2. The loader picks one. Both
/// give the same results, since neither fuses a multiplication with an addition. The function must not throw: GCC 12
/// would not let that be caught.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(DAUB_SANITIZE)
#define DAUB_WIDE_LOOPS [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define DAUB_WIDE_LOOPS
#endif
