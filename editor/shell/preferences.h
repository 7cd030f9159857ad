#pragma once

#include "core/document/history.h"

#include <chrono>

namespace daub {

/// What the user has chosen for all projects. It is kept in their settings.
struct Preferences {
    QString language; ///< Such as "de". Empty follows the system.
    std::chrono::seconds autosaveInterval{60};
    std::size_t undoMebibytes = History::defaultBudgetBytes >> 20;

    static Preferences load();
    void save() const;
};

/// Translates the application, Qt's own dialogs included, from now on.
void installLanguage(const QString& language);

} // namespace daub
