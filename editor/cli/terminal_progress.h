#pragma once

#include "core/base/progress.h"

#include <thread>

namespace daub {

/// Shows a percentage on the standard error for as long as it lives, if that is a terminal.
class TerminalProgress {
public:
    explicit TerminalProgress(const Progress& progress);

private:
    std::jthread m_thread;
};

} // namespace daub
