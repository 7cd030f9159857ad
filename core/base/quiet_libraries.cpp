#include "core/base/quiet_libraries.h"

#include <QFile>
#include <QProcess>

#include <cstdio>
#include <mutex>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

#ifdef DAUB_SANITIZE
#include <sanitizer/common_interface_defs.h>
#endif

namespace daub {

namespace {

struct StandardError {
    StandardError()
    {
#ifdef DAUB_SANITIZE
        // A sanitizer's report must get through.
        __sanitizer_set_report_fd(reinterpret_cast<void*>(std::intptr_t(original)));
#endif
    }

    static StandardError& instance()
    {
        static StandardError shared;
        return shared;
    }

    std::mutex mutex;
    int silencers = 0;
    int original = dup(fileno(stderr));
    QFile nowhere{QProcess::nullDevice()};
    bool canSilence = nowhere.open(QIODevice::WriteOnly);
};

} // namespace

QuietLibraries::QuietLibraries()
{
    StandardError& stream = StandardError::instance();
    const std::scoped_lock lock(stream.mutex);
    if (stream.silencers++ == 0 && stream.canSilence)
        dup2(stream.nowhere.handle(), fileno(stderr));
}

QuietLibraries::~QuietLibraries()
{
    StandardError& stream = StandardError::instance();
    const std::scoped_lock lock(stream.mutex);
    if (--stream.silencers == 0)
        dup2(stream.original, fileno(stderr));
}

} // namespace daub
