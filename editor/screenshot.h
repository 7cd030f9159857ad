#pragma once

#include "editor/cli/arguments.h"

#include <QCommandLineOption>

namespace daub {

QList<QCommandLineOption> screenshotOptions();

/// Renders the files on the command line, or the sample if there are none, to the file that --screenshot names.
void takeScreenshot(const Arguments& arguments);

} // namespace daub
