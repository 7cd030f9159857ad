#pragma once

#include "core/export/export_options.h"
#include "core/export/mask_atlas.h"
#include "core/paint/derived/derived_paint.h"

namespace daub {

/// What a level costs an engine.
struct EngineCost {
    qint64 textureBytes = 0; ///< On the GPU: uncompressed, with mips.
    qint64 drawCalls = 0;    ///< With nothing culled.
    qint64 fileBytes = 0;
};

/// A painted face that a BAKE leaves as the level has it.
struct SkippedFace {
    QString object;
    QString material;
    QString reason;
};

/// What an export would write.
struct ExportPlan {
    /// The project's, at the export's density, with its kind of decals, and with its rules and paths as hand paint. All
    /// below points into it.
    std::shared_ptr<const Paint> paint;
    std::vector<ExportPage> pages; ///< In the order of their faces.
    std::vector<Sheet> sheets;     ///< BAKE only. Without an atlas, each page is one.
    MaskAtlas atlas;               ///< For an atlas INCLUDE only.
    std::vector<SkippedFace> skipped;
    /// What the user should know before relying on the file, a sentence each.
    QStringList notes;
    /// What was given up to make it fit, a sentence each.
    QStringList fitNotes;
    /// For those who read version 1 records with a loader of their own: the optional fields that each layer needs.
    QStringList readerNotes;
    /// What of the rules and paths does not come out as asked.
    Warnings warnings;
    /// What it adds to the unpainted level. The textures take at most that; the others are estimates.
    EngineCost added;
    /// The part of the textures that no density changes: the maps of layers, and the images of mesh decals.
    qint64 fixedTextureBytes = 0;
    /// Why the export is too large to run. Empty if it is not.
    QString refusal;
    bool needsLowerDensity = false; ///< No other layout would help with that.
};

EngineCost unpaintedCost(const Level& level);

/// Plans at one density, and lowers nothing. `derived` saves the time of working out again the rules and paths that it
/// holds, and is left with those of this plan.
ExportPlan planAtOneDensity(const Level& level, const Paint& paint, const ExportOptions& options, DerivedPaint& derived,
                            const Progress& progress = {});

} // namespace daub
