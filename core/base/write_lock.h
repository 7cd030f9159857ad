#pragma once

#include "core/base/progress.h"

#include <QLockFile>

#include <functional>

namespace daub {

/// Makes Daub's programs take turns at a file, so that none replaces what another has written since it read the file.
class WriteLock {
public:
    /// Waits for its turn at `path`, which need not exist, until `progress` is cancelled. `onWaiting` is called once if
    /// that takes more than a second.
    WriteLock(const QString& path, const Progress& progress, const std::function<void()>& onWaiting = {});

private:
    QLockFile m_lock;
};

} // namespace daub
