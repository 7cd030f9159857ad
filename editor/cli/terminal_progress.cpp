#include "editor/cli/terminal_progress.h"

#include <condition_variable>
#include <cstdio>
#include <mutex>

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
    m_thread = std::jthread([progress](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any alarm;
        while (!alarm.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); }))
            std::fprintf(stderr, "\r%3.0f%%", progress.fraction() * 100);
        std::fputs("\r    \r", stderr);
    });
}

} // namespace daub
