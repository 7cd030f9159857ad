#include "core/base/memory.h"

#include <memory>

#ifdef Q_OS_LINUX
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace daub {

void expectToFill([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes)
{
#ifdef Q_OS_LINUX
    constexpr std::size_t hugePage = 2 << 20;
    if (std::align(hugePage, hugePage, block, bytes))
        madvise(block, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

void reserveToFill(QByteArray& bytes, qsizetype size)
{
    bytes.reserve(size);
    expectToFill(bytes.data(), std::size_t(size));
}

void releaseFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace daub
