#pragma once

#include "core/document/project.h"
#include "core/export/export_fit.h"
#include "core/export/export_plan.h"

namespace daub {

struct ExportReport {
    std::size_t pages = 0;
    qint64 textureBytes = 0; ///< See ExportPlan::added.
    qint64 fileBytes = 0;
    qint64 drawCalls = 0; ///< For the whole level, with nothing culled.
    qint64 triangles = 0;
    double texelsPerMetre = 0;
    std::vector<SkippedFace> skipped;
    Warnings warnings;
    QStringList notes;       ///< See ExportPlan::notes.
    QStringList fitNotes;    ///< See ExportPlan::fitNotes.
    QStringList otherFiles;  ///< Sidecars and loaders, relative to the .glb.
    qint64 sidecarBytes = 0; ///< The total size of `otherFiles`.
    qint64 downloadBytes =
        0; ///< What a browser fetches, which is one form of each texture. 0 if the map is not for the web.
};

/// The export is too large with these options.
class ExportRefused : public Error {
public:
    using Error::Error;
};

/// If `options` name no engine and `path` is inside a Godot project, the map is for Godot.
ExportOptions withEngineOfFolder(ExportOptions options, const QString& path);

/// Writes the level with its paint as a .glb. All that paint does not touch comes through unchanged, and the same
/// project gives the same bytes. Errors name the file; a failed or cancelled export leaves an earlier one whole.
/// The level's source file is not written over, unless that is an INCLUDE export itself. The parts of `known` that
/// are still valid are reused.
ExportReport exportProject(const Project& project, const QString& path, const ExportOptions& options = {},
                           const Progress& progress = {}, const std::optional<DerivedPaint>& known = {});

/// Does all the work of exporting `plan` except for writing, so as to measure its files.
ExportReport rehearseExport(const Project& project, const ExportPlan& plan, const QString& path,
                            const ExportOptions& options, const Progress& progress);

} // namespace daub
