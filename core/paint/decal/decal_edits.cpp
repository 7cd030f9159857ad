#include "core/paint/decal/decal_edits.h"

#include "core/paint/copy_roles.h"

#include <algorithm>

namespace daub {

bool isLocked(const Level& level, const Decal& decal, const Scope& scope)
{
    return std::ranges::any_of(surfacesUnder(level, decal), [&](SurfaceId surface) {
        return level.surface(surface).node == decal.anchorNode && !scope.takesPaint(surface);
    });
}

double rotationDegreesOf(const Decal& decal)
{
    const SurfaceAxes upright = uprightAxes(decal.axes.normal);
    return glm::degrees(std::atan2(glm::dot(decal.axes.right, upright.up), glm::dot(decal.axes.right, upright.right)));
}

Decal turnedTo(Decal decal, double rotationDegrees)
{
    decal.axes = turned(uprightAxes(decal.axes.normal), glm::radians(rotationDegrees));
    return decal;
}

Decal resizedTo(Decal decal, double widthMetres)
{
    const glm::dvec2 size = decal.sizeMetres;
    const double factor =
        std::min(std::max(widthMetres, Decal::minSideMetres) / size.x, Decal::maxSideMetres / std::max(size.x, size.y));
    decal.sizeMetres = glm::min(size * factor, Decal::maxSideMetres);
    decal.depthMetres = std::min(decal.depthMetres * factor, Decal::maxSideMetres);
    return decal;
}

Decal stretchedTo(Decal decal, double heightMetres)
{
    decal.sizeMetres.y = std::clamp(heightMetres, Decal::minSideMetres, Decal::maxSideMetres);
    return decal;
}

Decal letteredWith(Decal decal, const Lettering& lettering)
{
    const glm::dvec2 before = decal.image->size();
    decal.image = drawLettering(lettering);
    decal.text = lettering;
    decal.sizeMetres = glm::clamp(decal.sizeMetres * glm::dvec2(decal.image->size()) / before, Decal::minSideMetres,
                                  Decal::maxSideMetres);
    return decal;
}

Decal movedTo(const Level& level, Decal decal, const SurfacePoint& point)
{
    decal.axes = turned(uprightAxes(point.normal), glm::radians(rotationDegreesOf(decal)));
    decal.position = point.position;
    decal.anchorNode = level.surface(point.triangle.surface).node;
    decal.onBacks = point.onBack;
    return decal;
}

Decal confinedTo(const Level& level, const Paint& paint, Decal decal, const Scope& scope, const Decal* before)
{
    std::set<int> copyNodes = std::exchange(decal.copyNodes, {});
    if (!before || (decal.anchorNode != before->anchorNode && !copyNodes.contains(decal.anchorNode))) {
        copyNodes.clear();
        for (const SurfaceId surface : level.surfacesOf(decal.anchorNode))
            for (const SurfaceId fellow : fellowsOf(level, paint, scope, surface))
                copyNodes.insert({decal.anchorNode, level.surface(fellow).node});
    }

    const auto surfacesNear = [&](const Decal& centre) {
        std::set<SurfaceId> surfaces;
        forEachProjection(level, centre, [&](const DecalProjection& projection) {
            for (const TriangleId id : projection.nearby())
                surfaces.insert(id.surface);
        });
        return surfaces;
    };
    const Decal earlier = before ? repeatOn(level, *before, before->anchorNode) : Decal();
    const std::set<SurfaceId> reached = before ? surfacesNear(earlier) : std::set<SurfaceId>();
    const std::set<SurfaceId> marked = before ? surfacesUnder(level, earlier) : std::set<SurfaceId>();
    // A decal marks the object that it is moved onto, even if that was hidden while the decal lay beside it.
    const auto isNewHome = [&](SurfaceId surface) {
        const int node = level.surface(surface).node;
        return node == decal.anchorNode && node != earlier.anchorNode && scope.takesPaint(surface);
    };
    decal.spared.clear();
    decal.ignored.clear();
    for (const SurfaceId surface : surfacesNear(decal)) {
        const bool isNewlyHidden = scope.visibility.hidden.contains(surface) && !reached.contains(surface);
        if (!isNewHome(surface) && (earlier.ignored.contains(surface) || isNewlyHidden))
            decal.ignored.insert(surface);
    }
    for (const SurfaceId surface : surfacesUnder(level, decal)) {
        const bool isNewlyClosed = !scope.takesPaint(surface) && !marked.contains(surface);
        if (!isNewHome(surface) && (earlier.spared.contains(surface) || isNewlyClosed))
            decal.spared.insert(surface);
    }
    decal.copyNodes = std::move(copyNodes);
    return decal;
}

PaintEdit changeDecal(const Level& level, const Paint& paint, std::size_t index, const Decal& decal, MipCache& mips)
{
    std::vector<Decal> decals = paint.decals;
    decals.at(index) = decal;
    return setDecals(level, paint, std::move(decals), mips);
}

PaintEdit removeDecal(const Level& level, const Paint& paint, std::size_t index)
{
    DAUB_EXPECT(index < paint.decals.size());
    std::vector<Decal> decals = paint.decals;
    decals.erase(decals.begin() + std::ptrdiff_t(index));
    return setDecals(level, paint, std::move(decals));
}

PaintEdit reorderDecal(const Level& level, const Paint& paint, std::size_t index, std::size_t position)
{
    DAUB_EXPECT(index < paint.decals.size());
    std::vector<Decal> decals = paint.decals;
    decals.erase(decals.begin() + std::ptrdiff_t(index));
    decals.insert(decals.begin() + std::ptrdiff_t(std::min(position, decals.size())), paint.decals[index]);
    return setDecals(level, paint, std::move(decals));
}

PaintEdit mergeDecal(const Level& level, const Paint& paint, std::size_t index)
{
    DAUB_EXPECT(index < paint.decals.size());
    // Draw the decal on a copy that shows only the decal pixels. The result is the new decal pixels.
    Paint merged{paint.settings, {}, {}, paint.canvases};
    for (auto& [face, canvas] : merged.canvases)
        canvas.wipeDecals();
    Decal inPixels = paint.decals[index];
    inPixels.finish.flatten = inPixels.isMesh() ? 1 : inPixels.finish.flatten;
    inPixels.asMesh = false;
    inPixels.finish.emissionStrength = 0;
    const PaintEdit drawn = stampDecal(level, merged, inPixels);

    merged.decals = paint.decals;
    merged.canvases = paint.canvases;
    PaintEdit pixels;
    for (const auto& [face, canvas] : drawn.canvases) {
        Canvas& target = merged.canvases.try_emplace(face, canvas).first->second;
        target.decalPixels = canvas.decalLayer;
        target.reliefPixels = canvas.reliefLayer;
        pixels.canvases[face] = target;
    }
    PaintEdit edit = removeDecal(level, merged, index);
    edit.fillFrom(std::move(pixels));
    return edit;
}

} // namespace daub
