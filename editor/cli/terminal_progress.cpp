#include "editor/cli/terminal_progress.h"

#include <cstdio>

#if __has_include(<unistd.h>)
#include <unistd.h>
#else
#include <io.h>
#endif

namespace daub {

TerminalProgress::TerminalProgress(const Progress& progress)
{
    if (isatty(fileno(stderr)) == 0)
        return;
    m_job.start([this, progress](const Progress&) {
        while (!m_end.tryAcquire(1, 200))
            std::fprintf(stderr, "\r%3.0f%%", progress.fraction() * 100);
        std::fputs("\r    \r", stderr);
    });
}

} // namespace daub
