#include "core/document/reimport/reimport.h"

#include "core/base/parallel.h"
#include "core/document/reimport/object_motion.h"
#include "core/level/lods.h"
#include "core/paint/decal/decal_layer.h"
#include "core/paint/rules/fields/rule_weights.h"
#include "core/paint/rules/paths/path_curve.h"
#include "core/paint/scope.h"

namespace daub {

namespace {

/// Whether a surface is a helper, and its level of detail. Surfaces that differ in these lie in the same place, and
/// must not get each other's paint.
using SurfaceRole = std::pair<bool, int>;

SurfaceRole roleOf(const Surface& surface)
{
    return {surface.isHelper, surface.lod ? surface.lod->index : 0};
}

/// The role of the surface named `object`, or the role of an ordinary surface if there is none.
SurfaceRole roleOf(const Level& level, const QString& object)
{
    const auto namesake = std::ranges::find(level.surfaces(), object, &Surface::name);
    return namesake == level.surfaces().end() ? SurfaceRole() : roleOf(*namesake);
}

std::optional<SurfacePoint> nearestOfRole(const Level& level, glm::dvec3 point, double maxDistance, SurfaceRole role)
{
    return level.rays().nearestWhere(point, maxDistance, [&](const SurfacePoint& found) {
        return roleOf(level.surface(found.triangle.surface)) == role;
    });
}

struct CarriedPatch {
    Patch patch;
    bool hasMoved = false;
    std::set<FaceId> faces;
    SurfaceRole role;
    bool isLeftOver = false; ///< The patch has destination faces, but one of them could not take it.
};

/// The faces of `level` that have the very extent, area and direction of `triangles`.
std::vector<FaceId> identicalFaces(const std::vector<Triangle3>& triangles, const Level& level)
{
    constexpr double tolerance = 1e-4;
    const auto measure = [](const std::vector<Triangle3>& face) {
        std::pair<Box3, glm::dvec3> measures({}, glm::dvec3(0));
        for (const Triangle3& triangle : face) {
            measures.first.add(boundsOf(triangle));
            measures.second += areaVector(triangle);
        }
        return measures;
    };
    const auto [bounds, area] = measure(triangles);
    std::set<FaceId> nearby;
    for (const TriangleId id :
         level.rays().trianglesNear(interpolate(triangles.front(), glm::dvec3(1.0 / 3)), tolerance))
        if (const std::optional<FaceId> face = level.faceOf(id))
            nearby.insert(*face);
    std::vector<FaceId> identical;
    for (const FaceId face : nearby)
        if (const auto [box, other] = measure(level.cornersOf(face));
            glm::distance(box.min, bounds.min) + glm::distance(box.max, bounds.max) < 2 * tolerance &&
            glm::distance(area, other) <= glm::length(area) / 1000)
            identical.push_back(face);
    return identical;
}

/// The names of the coarser levels of detail that are new in `after`, and belong to a painted object.
QStringList bareLods(const Level& before, const Level& after, const Paint& paint)
{
    std::set<SurfaceId> painted;
    for (const auto& [face, canvas] : paint.canvases)
        if (!canvas.masks.empty())
            painted.insert(face.surface);
    QStringList names;
    for (const SurfaceId id : withAllLods(after, painted))
        if (const Surface& surface = after.surface(id);
            !painted.contains(id) && surface.lod->index > 0 &&
            std::ranges::count(before.surfaces(), surface.name, &Surface::name) == 0)
            names << surface.name;
    return names;
}

class PaintTransfer {
public:
    PaintTransfer(const Project& project, const Level& level)
        : m_before(*project.level), m_paint(project.paint), m_level(level), m_finder(m_before, level)
    {
    }

    Reimport run(const Progress& progress)
    {
        Reimport result{{m_paint.settings, m_paint.layers}};
        // Live paint comes last, so that it covers an orphan that returns to the same place.
        for (const Patch& orphan : m_paint.orphans)
            m_carried.push_back({.patch = orphan, .role = roleOf(m_level, orphan.object)});
        for (const auto& [face, canvas] : m_paint.canvases) {
            const std::optional<glm::dmat4>& motion = motionOf(face.surface);
            m_carried.push_back({.patch = patchOf(m_before, canvas).moved(motion.value_or(glm::dmat4(1))),
                                 .hasMoved = motion.has_value(),
                                 .role = roleOf(m_before.surface(face.surface))});
        }
        parallelFor(m_carried.size(), progress.part(0, 0.3),
                    [&](std::size_t index) { m_carried[index].faces = destinationsOf(m_carried[index]); });
        paintDestinations(result.paint, progress.part(0.3, 0.8));

        for (const auto& [patch, hasMoved, faces, role, isLeftOver] : m_carried) {
            const bool isOrphan = faces.empty() || isLeftOver;
            result.faces.push_back({isOrphan   ? FaceFate::Orphaned
                                    : hasMoved ? FaceFate::Moved
                                               : FaceFate::Kept,
                                    patch.object, patch.bounds()});
            if (isOrphan)
                result.paint.orphans.push_back(patch);
        }
        for (const Decal& decal : m_paint.decals)
            result.paint.decals.push_back(carriedDecal(decal));
        for (const Path& path : m_paint.paths)
            result.paint.paths.push_back(carriedPath(path));
        for (const Layer& layer : m_paint.layers)
            result.warnings << unmatchedNames(m_level, layer);
        applyEdit(result.paint, redrawDecalLayers(m_level, result.paint, progress.part(0.8, 1)));
        if (const QStringList bare = bareLods(m_before, m_level, result.paint); !bare.isEmpty())
            result.warnings << Tr::tr("The new levels of detail %1 lack the paint of their objects. Paint those again "
                                      "to cover all levels.")
                                   .arg(firstFew(bare));
        return result;
    }

private:
    /// A face that has not changed keeps its own paint and takes no other, so that a rug and its floor stay apart.
    std::set<FaceId> destinationsOf(const CarriedPatch& carried) const
    {
        const Patch& patch = carried.patch;
        const auto hasOtherRole = [&](FaceId face) {
            const Surface& surface = m_level.surface(face.surface);
            return roleOf(surface) != carried.role && surface.name != patch.object;
        };
        std::vector<FaceId> identical = identicalFaces(patch.triangles, m_level);
        std::erase_if(identical, hasOtherRole);
        if (!identical.empty())
            return {std::ranges::max(identical, {},
                                     [&](FaceId face) { return m_level.surface(face.surface).name == patch.object; })};
        std::set<FaceId> faces = facesUnder(m_level, patch);
        std::erase_if(faces, [&](FaceId face) {
            return hasOtherRole(face) || !identicalFaces(m_level.cornersOf(face), m_before).empty();
        });
        return faces;
    }

    const std::optional<glm::dmat4>& motionOf(SurfaceId surface)
    {
        const auto [entry, isNew] = m_motions.try_emplace(surface);
        if (isNew)
            entry->second = m_finder.motionOf(surface);
        return entry->second;
    }

    void paintDestinations(Paint& paint, const Progress& progress)
    {
        std::map<FaceId, std::vector<CarriedPatch*>> arrivals;
        for (CarriedPatch& carried : m_carried)
            for (const FaceId face : carried.faces)
                arrivals[face].push_back(&carried);
        for (std::size_t done = 0; auto& [face, arriving] : arrivals) {
            progress.report(done++, arrivals.size());
            std::set<LayerId> layers;
            std::vector<const Patch*> patches;
            for (CarriedPatch* carried : arriving) {
                std::set<LayerId> together = layers;
                for (const auto& [layer, mask] : carried->patch.masks)
                    together.insert(layer);
                carried->isLeftOver = carried->isLeftOver || together.size() > maxLayersPerFace;
                if (together.size() <= maxLayersPerFace) {
                    layers = std::move(together);
                    patches.push_back(&carried->patch);
                }
            }
            const std::vector<Patch> bare =
                arriving.front()->hasMoved ? std::vector<Patch>() : bareNeighbours(face, *patches.front());
            for (const Patch& patch : bare)
                patches.insert(patches.begin() + 1, &patch);
            if (std::optional<Canvas> canvas = canvasFrom(m_level, face, patches))
                paint.canvases[face] = std::move(*canvas);
            else
                std::ranges::for_each(arriving, [](CarriedPatch* carried) { carried->isLeftOver = true; });
        }
    }

    /// A fill runs on where its face has grown, but not over unpainted faces that have been merged with it.
    std::vector<Patch> bareNeighbours(FaceId face, const Patch& leader)
    {
        std::vector<Patch> patches;
        const bool isFilled =
            std::ranges::any_of(leader.masks, [](const auto& entry) { return entry.second.background() != 0; });
        const std::optional<Canvas> canvas = isFilled ? Paint{m_paint.settings}.canvasFor(m_level, face) : std::nullopt;
        if (!canvas)
            return patches;
        const Patch shape = patchOf(m_level, *canvas);
        if (shape.area() < leader.area() * 1.001)
            return patches;
        for (const FaceId old : facesUnder(m_before, shape))
            if (!m_paint.canvases.contains(old) && !motionOf(old.surface) &&
                roleOf(m_before.surface(old.surface)) == roleOf(m_level.surface(face.surface)))
                if (const std::optional<Canvas> blank = m_paint.canvasFor(m_before, old))
                    patches.push_back(patchOf(m_before, *blank));
        return patches;
    }

    /// Each point moves with its object, and then finds the ground again.
    Path carriedPath(const Path& before)
    {
        Path path = before;
        for (PathPoint& point : path.points) {
            const auto anchor = nearestOfRole(m_before, point.position, sameSurfaceMetres, {});
            if (const std::optional<glm::dmat4> motion = anchor ? motionOf(anchor->triangle.surface) : std::nullopt) {
                point.position = transformPoint(*motion, point.position);
                point.normal = glm::normalize(glm::dmat3(*motion) * point.normal);
            }
            // Try the point's own object first: a hill that has grown may stand on a ground that has not.
            const std::set<SurfaceId> own =
                anchor ? counterparts(m_before, objectOf(m_before, anchor->triangle.surface), m_level)
                       : std::set<SurfaceId>();
            Visibility alone = m_level.startingVisibility();
            for (SurfaceId id; id.value < m_level.surfaces().size(); ++id.value)
                if (!own.contains(id))
                    alone.hidden.insert(id);
            for (const Visibility& visibility : {alone, m_level.startingVisibility()}) {
                if (m_level.rays().nearest(point.position, sameSurfaceMetres, visibility))
                    break;
                if (const auto ground = groundAt(m_level, point.position, pathUp(point.normal), visibility)) {
                    point.position = ground->position;
                    break;
                }
            }
        }
        return path.isWithinLimits() ? path : before;
    }

    Decal carriedDecal(const Decal& before)
    {
        Decal decal = before;
        const auto own = std::ranges::find(m_before.surfaces(), decal.anchorNode, &Surface::node);
        const SurfaceRole role = own == m_before.surfaces().end() ? SurfaceRole() : roleOf(*own);
        // An orphaned decal's node is not the node of the surface under it, so it stays where it is.
        const auto anchor = nearestOfRole(m_before, decal.position, sameSurfaceMetres, role);
        if (const std::optional<glm::dmat4> motion = anchor ? motionOf(anchor->triangle.surface) : std::nullopt) {
            const glm::dmat3 turn(*motion);
            decal.position = transformPoint(*motion, decal.position);
            decal.axes = {turn * decal.axes.right, turn * decal.axes.up, turn * decal.axes.normal};
        }
        if (const auto now = nearestOfRole(m_level, decal.position, decal.depthMetres, role))
            decal.anchorNode = m_level.surface(now->triangle.surface).node;
        decal.spared = counterparts(m_before, decal.spared, m_level);
        decal.ignored = counterparts(m_before, decal.ignored, m_level);
        for (const SurfaceId helper : m_level.startingVisibility().hidden) {
            if (m_level.bounds(helper).distanceTo(decal.position) <= decal.boundingRadius() &&
                !counterparts(m_before, surfacesUnder(m_before, before), m_level).contains(helper)) {
                decal.spared.insert(helper);
                decal.ignored.insert(helper);
            }
        }
        return decal;
    }

    const Level& m_before;
    const Paint& m_paint;
    const Level& m_level;
    MotionFinder m_finder;

    std::map<SurfaceId, std::optional<glm::dmat4>> m_motions;
    std::vector<CarriedPatch> m_carried;
};

} // namespace

Reimport carryPaint(const Project& project, const Level& level, const Progress& progress)
{
    return PaintTransfer(project, level).run(progress);
}

} // namespace daub
