#pragma once

#include "core/base/progress.h"

#include <QLockFile>

#include <functional>

namespace daub {

/// Makes Daub's programs take turns at a file, so that none replaces what another has written since it read the file.
class WriteLock {
public:
    /// Waits for the lock on `path`, which need not exist, unless `progress` is cancelled. `onWaiting` is called once
    /// if the wait takes more than a second.
    WriteLock(const QString& path, const Progress& progress, const std::function<void()>& onWaiting = {});

private:
    QLockFile m_lock;
};

} // namespace daub
