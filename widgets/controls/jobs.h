#pragma once

#include "core/base/progress.h"

#include <QString>

#include <functional>

class QWidget;

namespace daub {

/// Shows a failure in a message box. `headline` says what could not be done.
void showError(QWidget* parent, const QString& headline, const QString& message);

/// Runs `work` as a Job, and returns when it is over. The window keeps drawing but takes no input; if the work is not
/// over at once, a dialog shows `title`, the progress and a Cancel button. An error is shown under `failure`.
/// Returns whether the work was finished.
bool runJob(QWidget* parent, const QString& title, const QString& failure,
            const std::function<void(const Progress&)>& work);

/// Whether a dialog, a menu or runJob is blocking the user. Automatic actions should wait until that is over.
bool isUserKeptWaiting();

} // namespace daub
