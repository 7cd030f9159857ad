#pragma once

#include <QObject>

#include <functional>

namespace daub {

/// Gives the editor a last moment when it is told to end by SIGTERM, SIGINT or SIGHUP. The signal then ends the
/// process as it would have, and a second one does so at once. A process has one of these at most.
class Termination : public QObject {
public:
    /// `lastWork` runs on this thread, from its event loop.
    explicit Termination(const std::function<void()>& lastWork);
};

} // namespace daub
