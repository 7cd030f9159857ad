#pragma once

#include "core/base/job.h"
#include "core/base/progress.h"

#include <QSemaphore>

namespace daub {

/// Shows a percentage on the standard error for as long as it lives, if that is a terminal.
class TerminalProgress {
public:
    explicit TerminalProgress(const Progress& progress);
    ~TerminalProgress() { m_end.release(); }
    Q_DISABLE_COPY_MOVE(TerminalProgress)

private:
    QSemaphore m_end;
    Job m_job;
};

} // namespace daub
