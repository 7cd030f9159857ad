#include "core/document/reimport/canvas_transfer.h"

#include "core/base/parallel.h"
#include "core/document/reimport/face_assembly.h"
#include "core/document/reimport/patch_laying.h"
#include "core/paint/brush/fill.h"

namespace daub {

namespace {

/// Some paint of the old level: a canvas, an orphan, or else the bare faces of a surface.
struct Source {
    std::optional<SurfaceId> surface; ///< None for an orphan.
    const Canvas* canvas = nullptr;
    const Patch* orphan = nullptr;
    glm::dmat4 motion{1};
    FaceSource paint;
};

/// The old canvas's grid after `motion`, unless that has mirrored it, or taken it too far from the project's density.
std::optional<glm::dmat4x2> movedGrid(const FaceMap& map, const glm::dmat4& motion, double texelsPerMetre)
{
    const glm::dmat4x2 grid = map.texelFromWorld() * glm::inverse(motion);
    const glm::dmat2x4 rows = glm::transpose(grid);
    const glm::dvec2 density(glm::length(glm::dvec3(rows[0])), glm::length(glm::dvec3(rows[1])));
    const double skew = glm::dot(glm::dvec3(rows[0]), glm::dvec3(rows[1])) / density.x / density.y;
    const auto isNear = [&](glm::dvec2 other, double share) {
        return glm::all(glm::lessThan(glm::abs(density / other - 1.0), glm::dvec2(share)));
    };
    const bool isFit =
        isNear(map.texelsPerMetre(), 1e-3) || (isNear(glm::dvec2(texelsPerMetre), 0.12) && std::abs(skew) < 0.1);
    return isFit && glm::determinant(glm::dmat3(motion)) > 0 ? std::optional(grid) : std::nullopt;
}

class CanvasTransfer {
public:
    CanvasTransfer(const LevelMatch& match, const Level& level, const Paint& paint, const WholeFills& fills)
        : m_match(match), m_before(match.before()), m_level(level), m_paint(paint), m_fills(fills)
    {
        for (SurfaceId id; id.value < m_before.surfaces().size(); ++id.value)
            m_sources.push_back({.surface = id, .motion = match.motionOf(id), .paint = {HandPaint{{1, 1}}}});
        for (const auto& [face, canvas] : paint.canvases) {
            m_sourceOfFace[face] = {std::uint32_t(m_sources.size())};
            const glm::dmat4 motion = match.motionOf(face);
            m_sources.push_back(
                {face.surface,
                 &canvas,
                 nullptr,
                 motion,
                 {HandPaint::of(canvas), movedGrid(*canvas.map, motion, paint.settings.texelsPerMetre)}});
        }
        for (const Patch& orphan : paint.orphans)
            m_sources.push_back({.orphan = &orphan, .paint = {orphan, orphan.texelFromWorld}});
    }

    CarriedCanvases run(double reachMetres, const Progress& progress)
    {
        const std::vector<FaceId> faces = m_level.faces();
        const std::size_t batch = faces.size() / 256 + 1;
        std::map<FaceId, Cover> looseCovers = layLoosePaint(faces, reachMetres, progress.part(0, 0.4));

        std::vector<AssembledFace> assembledFaces(faces.size());
        std::vector<std::set<SourceId>> suppliers(faces.size());
        parallelForBatches(faces.size(), batch, progress.part(0.4, 1), [&](std::size_t index) {
            const auto loose = looseCovers.find(faces[index]);
            FaceSupply supply = supplyOf(faces[index], loose == looseCovers.end() ? Cover() : std::move(loose->second));
            for (const auto& [id, source] : supply.sources)
                suppliers[index].insert(id);
            assembledFaces[index] =
                assembleFace(m_level, faces[index], m_paint.settings.texelsPerMetre, std::move(supply), progress);
        });

        CarriedCanvases result;
        for (std::size_t index = 0; index < faces.size(); ++index) {
            auto& [canvas, refused] = assembledFaces[index];
            if (!canvas.isBlank())
                result.canvases.emplace_hint(result.canvases.end(), faces[index], std::move(canvas));
            m_refused.merge(refused);
            for (const SourceId id : suppliers[index])
                m_destinations[id].push_back(faces[index]);
        }
        report(result);
        return result;
    }

private:
    /// The source of what is new in a level, and has no paint but fills.
    static constexpr SourceId nowhere{UINT32_MAX};

    SourceId sourceOf(TriangleId old) const
    {
        const std::optional<FaceId> face = m_before.faceOf(old);
        const auto painted = face ? m_sourceOfFace.find(*face) : m_sourceOfFace.end();
        return painted == m_sourceOfFace.end() ? SourceId{old.surface.value} : painted->second;
    }

    Triangle2 texelsOf(SourceId source, TriangleId old) const
    {
        const Canvas* canvas = m_sources[source.value].canvas;
        return canvas ? canvas->map->texelsOf(m_before, old.triangle) : Triangle2{};
    }

    Kinship kinship(SourceId id, SurfaceId now) const
    {
        const Source& source = m_sources[id.value];
        if (source.surface)
            return m_match.kinship(*source.surface, now);
        const Surface& surface = m_level.surface(now);
        if (surface.name == source.orphan->object)
            return Kinship::Heir;
        return surface.isHelper || surface.lod.value_or(Lod()).index > 0 ? Kinship::None : Kinship::Stranger;
    }

    /// The pieces for the triangles that are linked to no old one.
    std::map<FaceId, Cover> layLoosePaint(const std::vector<FaceId>& faces, double reachMetres,
                                          const Progress& progress)
    {
        std::vector<LooseTriangle> triangles;
        for (TriangleId old; old.surface.value < m_before.surfaces().size(); ++old.surface.value)
            for (old.triangle = 0; old.triangle < m_before.surface(old.surface).mesh->triangleCount(); ++old.triangle)
                if (!m_match.laterOf(old))
                    triangles.push_back({m_match.whereabouts(old), m_match.outwards(old), texelsOf(sourceOf(old), old),
                                         sourceOf(old), old.triangle});
        for (SourceId id; id.value < m_sources.size(); ++id.value)
            if (const Patch* orphan = m_sources[id.value].orphan)
                addLooseTriangles(*orphan, id, triangles);
        // Bare triangles matter only beside paint, or where a fill was erased.
        if (m_fills.empty() && std::ranges::all_of(triangles, [&](const LooseTriangle& each) {
                return each.source.value < m_before.surfaces().size();
            }))
            triangles.clear();
        const LoosePaint loose(
            m_level, triangles, [this](SourceId id, SurfaceId now) { return kinship(id, now); }, reachMetres);

        std::vector<Cover> found(faces.size());
        parallelForBatches(faces.size(), faces.size() / 256 + 1, progress, [&](std::size_t index) {
            TriangleList open;
            std::ranges::copy_if(
                m_level.triangles(faces[index]), std::back_inserter(open),
                [&](std::uint32_t triangle) { return !m_match.earlierOf({faces[index].surface, triangle}); });
            if (!open.empty())
                found[index] = triangles.empty() ? Cover{.gaps = open} : loose.coverOf(faces[index], open, progress);
        });
        std::map<FaceId, Cover> covers;
        for (std::size_t index = 0; index < faces.size(); ++index)
            if (!found[index].pieces.empty() || !found[index].gaps.empty())
                covers.emplace_hint(covers.end(), faces[index], std::move(found[index]));
        // Only canvases vouch for each other.
        m_landings = loose.landings(covers, [this](SourceId id) {
            const Canvas* canvas = m_sources[id.value].canvas;
            return canvas ? canvas->map->face().surface.value : m_sources.size() + id.value;
        });
        return covers;
    }

    FaceSupply supplyOf(FaceId face, Cover cover) const
    {
        FaceSupply supply{.cover = std::move(cover)};
        for (const std::uint32_t triangle : m_level.triangles(face)) {
            const std::optional<TriangleLink>& link = m_match.earlierOf({face.surface, triangle});
            if (!link)
                continue;
            const SourceId id = sourceOf(link->triangle);
            const Source& source = m_sources[id.value];
            const Triangle3 corners = m_level.corners({face.surface, triangle});
            if (source.paint.grid && supply.resident.value_or(id) == id &&
                movesOnto(source.motion, link->reordered(m_before.corners(link->triangle)), corners))
                supply.resident = id;
            else
                supply.cover.pieces.push_back({triangle, corners, id, link->reordered(texelsOf(id, link->triangle))});
        }
        const auto add = [&](SourceId id) {
            if (!supply.sources.contains(id))
                supply.sources[id] = withGainedFills(id == nowhere ? Source() : m_sources[id.value], face.surface);
        };
        std::ranges::for_each(supply.cover.pieces, add, &CoverPiece::source);
        if (supply.resident || supply.sources.empty())
            add(supply.resident.value_or(nowhere));
        return supply;
    }

    /// The source's paint, under the fills of `surface` that the source's own surface did not have.
    FaceSource withGainedFills(const Source& source, SurfaceId surface) const
    {
        FaceSource paint = source.paint;
        for (auto fill = m_fills.lower_bound({surface, {}}); fill != m_fills.end() && fill->first.first == surface;
             ++fill) {
            const LayerId layer = fill->first.second;
            std::map<LayerId, Mask>& masks = paint.images.masks;
            const bool hadIt =
                source.surface ? m_paint.fills.contains({*source.surface, layer}) : masks.contains(layer);
            if (hadIt || (masks.size() == maxLayersPerFace && !masks.contains(layer)))
                continue;
            const Mask& own = HandPaint::maskOrBlank(masks, layer);
            const int missing = fill->second.weight - own.background();
            if (missing > 0)
                masks[layer] = filledMask(own, {missing / (255.0 - own.background())}).value_or(own);
        }
        return paint;
    }

    bool hasMoved(SourceId id) const
    {
        const auto landing = m_landings.find(id);
        const Canvas* canvas = m_sources[id.value].canvas;
        const auto staysPut = [&](std::uint32_t triangle) {
            const TriangleId old{canvas->map->face().surface, triangle};
            return movesOnto(glm::dmat4(1), m_before.corners(old), m_match.whereabouts(old));
        };
        return (landing != m_landings.end() && landing->second.farthestMetres > sameSurfaceMetres) ||
               (canvas && !std::ranges::all_of(m_before.triangles(canvas->map->face()), staysPut));
    }

    /// The source with its triangles where its object has taken them.
    Patch patchOf(const Source& source) const
    {
        if (source.orphan)
            return *source.orphan;
        Patch patch = Patch::of(m_before, *source.canvas);
        const SurfaceId surface = source.canvas->map->face().surface;
        const glm::dmat4& motion = m_match.motionOf(surface);
        patch.texelFromWorld = patch.texelFromWorld * glm::inverse(motion);
        for (Triangle3& triangle : patch.triangles) {
            for (glm::dvec3& corner : triangle)
                corner = transformPoint(motion, corner);
            if (glm::determinant(glm::dmat3(motion)) < 0)
                std::swap(triangle[1], triangle[2]);
        }
        return patch;
    }

    /// The indices of the source's lost triangles within its patch.
    TriangleList lostPartOf(SourceId id) const
    {
        const auto landing = m_landings.find(id);
        TriangleList lost = landing == m_landings.end() ? TriangleList() : landing->second.lost;
        if (const Canvas* canvas = m_sources[id.value].canvas)
            for (const std::span all = m_before.triangles(canvas->map->face()); std::uint32_t& number : lost)
                number = std::uint32_t(std::ranges::lower_bound(all, number) - all.begin());
        return lost;
    }

    double areaOfSource(const Source& source) const
    {
        if (source.orphan)
            return source.orphan->area();
        double area = 0;
        for (const std::uint32_t triangle : m_before.triangles(source.canvas->map->face()))
            area += areaOf(m_before.corners({source.canvas->map->face().surface, triangle}));
        return area;
    }

    void report(CarriedCanvases& result)
    {
        std::map<std::pair<QString, FaceFate>, ObjectReport> objects;
        for (SourceId id{std::uint32_t(m_before.surfaces().size())}; id.value < m_sources.size(); ++id.value) {
            const Source& source = m_sources[id.value];
            const TriangleList lost = lostPartOf(id);
            const bool isRefused = m_refused.contains(id);
            const std::optional<Patch> orphan = isRefused      ? patchOf(source)
                                                : lost.empty() ? std::nullopt
                                                               : partOfPatch(patchOf(source), lost);
            if (orphan && !orphan->isBlank())
                result.orphans.push_back(*orphan);

            const std::vector<FaceId>& destinations = m_destinations[id];
            const bool isOrphaned = isRefused || (destinations.empty() && !lost.empty());
            const FaceFate fate = isOrphaned ? FaceFate::Orphaned : hasMoved(id) ? FaceFate::Moved : FaceFate::Kept;
            const QString name =
                source.orphan ? source.orphan->object : m_before.surface(source.canvas->map->face().surface).name;
            ObjectReport& object = objects.try_emplace({name, fate}, ObjectReport{name, fate}).first->second;
            ++object.faceCount;
            object.squareMetres += areaOfSource(source) - (orphan && !isOrphaned ? orphan->area() : 0);
            if (!isOrphaned)
                object.faces.insert(destinations.begin(), destinations.end());
        }
        for (auto& [key, object] : objects)
            result.objects.push_back(std::move(object));
    }

    const LevelMatch& m_match;
    const Level& m_before;
    const Level& m_level;
    const Paint& m_paint;
    const WholeFills& m_fills;
    std::vector<Source> m_sources; ///< It starts with one for the bare faces of each old surface.
    std::map<FaceId, SourceId> m_sourceOfFace;
    std::map<SourceId, Landing> m_landings;
    std::map<SourceId, std::vector<FaceId>> m_destinations;
    std::set<SourceId> m_refused;
};

} // namespace

CarriedCanvases carryCanvases(const LevelMatch& match, const Level& level, const Paint& paint, const WholeFills& fills,
                              double reachMetres, const Progress& progress)
{
    return CanvasTransfer(match, level, paint, fills).run(reachMetres, progress);
}

} // namespace daub
