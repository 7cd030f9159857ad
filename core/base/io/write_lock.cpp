#include "core/base/io/write_lock.h"

#include "core/base/io/files.h"

namespace daub {

// The default stale time frees a lock that was abandoned on another computer. It never frees one that is in use, since
// its holder also has the system's own lock on it.
WriteLock::WriteLock(const QString& path, const Progress& progress, const std::function<void()>& onWaiting)
    : m_lock(hiddenCompanionOf(path, "lock"))
{
    constexpr int triesPerSecond = 10;
    // Any other error means that the folder takes no new file, which the write itself will report.
    for (int tries = 1; !m_lock.tryLock(1000 / triesPerSecond) && m_lock.error() == QLockFile::LockFailedError;
         ++tries) {
        progress.throwIfCancelled();
        if (tries == triesPerSecond && onWaiting)
            onWaiting();
    }
}

} // namespace daub
