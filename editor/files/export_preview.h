#pragma once

#include "core/export/options/export_options.h"

class QWidget;

namespace daub {

class Viewport;
struct Project;

/// Exports to a temporary folder, opens that again, and shows it over `viewport`, from the same camera, until the user
/// goes back.
void previewExport(const Project& project, const ExportOptions& options, const Viewport& viewport, QWidget* parent);

} // namespace daub
