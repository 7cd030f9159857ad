#pragma once

#include "core/export/mask_atlas.h"
#include "core/export/options/export_options.h"
#include "core/export/page_cutter.h"
#include "core/paint/rules/derived_paint.h"

namespace daub {

/// What a level costs an engine.
struct EngineCost {
    qint64 textureBytes = 0; ///< On the GPU, with mips.
    qint64 drawCalls = 0;    ///< With nothing culled.
    qint64 fileBytes = 0;
    qint64 triangles = 0;
};

/// A painted face that a BAKE leaves as the level has it.
struct SkippedFace {
    QString object;
    QString material;
    QString reason;
};

/// What an export would write.
struct ExportPlan {
    /// The project's paint as exported: at the export's density, with its kind of decals, and with rules and paths
    /// flattened. The members below point into it.
    std::shared_ptr<const Paint> paint;
    /// The nodes that show the painted mesh of another copy, and that copy's node. Their canvases are not in `paint`.
    std::map<int, int> sharedCopies;
    std::shared_ptr<const std::map<FaceId, Canvas>> canvasesOfCopies = std::make_shared<std::map<FaceId, Canvas>>();
    std::vector<ExportPage> pages;        ///< In the order of their faces.
    std::vector<Sheet> sheets;            ///< BAKE only. Without an atlas, each page is one.
    MaskAtlas atlas;                      ///< For an atlas INCLUDE only.
    std::map<SurfaceId, CutSurface> cuts; ///< The painted surfaces, cut along their pages.
    std::vector<SkippedFace> skipped;
    /// What the user should know before relying on the file, a sentence each.
    QStringList notes;
    /// What was given up to fit the memory limit, a sentence each.
    QStringList fitNotes;
    /// Where rules and paths do not come out as asked.
    Warnings warnings;
    /// What the export adds to the unpainted level. The texture bytes are an upper bound; the others are estimates.
    EngineCost added;
    /// The part of the textures that no density changes: the maps of layers, and the images of mesh decals.
    qint64 fixedTextureBytes = 0;
    /// Why the export is too large to run. Empty if it can run.
    QString refusal;
    bool needsLowerDensity = false; ///< The export is refused, and no other layout would help.

    /// The layers that some page has, lowest first.
    std::vector<Layer> usedLayers() const;
    /// For each node whose mesh other copies show, how many do.
    std::map<int, qint64> copyCounts() const;
};

EngineCost unpaintedCost(const Level& level);

/// Plans at one density, without fitting to a limit. The valid parts of `derived` are reused, and it is updated to this
/// plan's rules and paths.
ExportPlan planAtOneDensity(const Level& level, const Paint& paint, const ExportOptions& options, DerivedPaint& derived,
                            const Progress& progress = {});

} // namespace daub
