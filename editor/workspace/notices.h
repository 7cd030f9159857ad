#pragma once

#include "core/base/error.h"

#include <QObject>

namespace daub {

/// What the editor has to say to the user.
class Notices : public QObject {
    Q_OBJECT

public:
    /// Shows a passing message that the user need not read.
    void tell(const QString& message) { Q_EMIT told(message); }
    /// Problems that stay on show until the user has dismissed them.
    void warn(const Warnings& warnings) { Q_EMIT warned(warnings); }
    /// Explains the controls of a mode that takes over from the tools. Empty when it ends.
    void explainMode(const QString& hint) { Q_EMIT modeExplained(hint); }

Q_SIGNALS:
    void told(const QString& message);
    void warned(const daub::Warnings& warnings);
    void modeExplained(const QString& hint);
};

} // namespace daub
