#pragma once

#include <QtGlobal>

namespace daub {

/// While one of these exists, what any thread writes to the standard error is dropped. Image libraries print their
/// complaints there, and Qt's plug-ins give no way to ask them not to.
class QuietLibraries {
public:
    QuietLibraries();
    ~QuietLibraries();
    Q_DISABLE_COPY_MOVE(QuietLibraries)
};

} // namespace daub
