#pragma once

#include "core/paint/pages.h"

#include <set>

namespace daub {

inline constexpr int maxExportPages = 1'000'000;

/// What becomes of a face whose canvas is larger than the largest image.
enum class LargeFaces {
    Pages, ///< It is cut into pages at full density.
    Clamp, ///< It gets one image of the largest size, and is blurrier.
};

enum class ExportMode {
    Bake,    ///< Paint is blended into textures that any engine shows.
    Include, ///< Paint is written as masks beside the .glb, for a shader to blend.
};

/// An engine that a loader for INCLUDE can be written for.
enum class Engine { ThreeJs, Godot };

struct ExportOptions {
    LargeFaces largeFaces = LargeFaces::Pages;
    /// An export whose new textures would take more GPU memory than this is refused.
    qint64 budgetBytes = qint64(8) << 30;
    ExportMode mode = ExportMode::Bake;
    bool atlas = false;       ///< BAKE: pages keep their true size, and share textures.
    bool jpeg = false;        ///< BAKE: for colour.
    std::set<Engine> loaders; ///< INCLUDE: written beside the .glb.
};

/// A painted page, and the size of the images that it becomes.
struct ExportPage : PaintedPage {
    const Canvas* canvas = nullptr;
    PageGrid grid;
    glm::ivec2 imageSize{0};
    std::size_t number = 0; ///< Its position in the plan, which names its material and images.

    FaceId face() const { return canvas->map->face(); }
    /// Lays the images' pixels over the canvas's texels.
    PixelGrid pixelGrid() const { return {page.texels.min, glm::dvec2(page.texels.size()) / glm::dvec2(imageSize)}; }
};

/// One set of baked images, and the pages that lie in it. They all have the same base material.
struct Sheet {
    struct Place {
        std::size_t page = 0;
        glm::ivec2 corner{0};
    };

    glm::ivec2 size{0};
    std::vector<Place> places;
};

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
