#include "editor/shell/termination.h"

#include "widgets/controls/application.h"

#include <QSocketNotifier>

#include <array>
#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace daub {

#ifdef Q_OS_UNIX

namespace {

/// A signal handler may do next to nothing, so it passes the signal's number to the event loop through this pipe.
std::array<int, 2> signalPipe{};

void passSignalOn(int number)
{
    std::signal(number, SIG_DFL);
    if (write(signalPipe[1], &number, sizeof(number)) < 0)
        std::raise(number);
}

} // namespace

Termination::Termination(const std::function<void()>& lastWork)
{
    if (pipe(signalPipe.data()) != 0)
        return;
    connect(new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this), &QSocketNotifier::activated, this,
            [lastWork] {
                int number = 0;
                if (read(signalPipe[0], &number, sizeof(number)) < 0)
                    return;
                reportingFailure(lastWork)();
                std::raise(number);
            });
    // A signal that the editor was started to ignore, as by nohup, stays ignored.
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        if (std::signal(number, passSignalOn) == SIG_IGN)
            std::signal(number, SIG_IGN);
}

#else

Termination::Termination(const std::function<void()>& /*lastWork*/) {}

#endif

} // namespace daub
