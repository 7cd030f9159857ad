#pragma once

#include "core/export/export_options.h"
#include "core/export/export_page.h"
#include "core/paint/pages.h"

#include <set>

namespace daub {

inline constexpr int maxExportPages = 1'000'000;

/// A painted face whose paint is not exported.
struct SkippedFace {
    FaceId face;
    QString object;
    QString material;
    QString reason;
};

/// What an export would write. It points into the Paint that it was made from.
struct ExportPlan {
    std::vector<ExportPage> pages; ///< In the order of their faces.
    std::vector<Sheet> sheets;     ///< BAKE only. Without an atlas, each page is one.
    std::vector<SkippedFace> skipped;
    /// What the user should know before relying on the file, a sentence each.
    QStringList notes;
    /// The GPU memory of the new textures, at most: uncompressed, with mips.
    qint64 textureBytes = 0;
    /// Why the export is too large to run, and the ways out. Empty if it is not.
    QString refusal;
};

/// A guess at the size of the .glb, from ExportPlan::textureBytes.
qint64 likelyFileBytes(const Level& level, qint64 textureBytes, const ExportOptions& options);

ExportPlan planExport(const Level& level, const Paint& paint, const ExportOptions& options);

} // namespace daub
