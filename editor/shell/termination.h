#pragma once

#include <QObject>

#include <functional>

namespace daub {

/// Runs some last work when the editor gets SIGTERM, SIGINT or SIGHUP. The signal then ends the process as usual, and a
/// second signal does so at once. A process has at most one Termination.
class Termination : public QObject {
public:
    /// `lastWork` runs on this thread, from its event loop.
    explicit Termination(const std::function<void()>& lastWork);
};

} // namespace daub
