#include "core/paint/brush/tile_dab.h"

#include "core/paint/canvas/canvas.h"
#include "core/paint/sight/node_sight.h"
#include "core/paint/sight/texel_sight.h"

namespace daub {

namespace {

/// Gives each node the dab's coverage there, ignoring occlusion.
void coverNodes(const TileNodes& nodes, const Dab& dab, const Surface& surface, double texelMetres,
                NodesOf<float>& coverage)
{
    const Falloff falloff(dab.brush, texelMetres);
    const glm::vec3 from = dab.from - nodes.origin;
    const glm::vec3 way = dab.to - dab.from;
    const glm::vec3 share = way / std::max(glm::dot(way, way), 1e-20F);
    // Over plain numbers, so that it is vectorised.
    for (int node = 0, count = nodes.side() * nodes.side(); node < count; ++node) {
        const float x = nodes.offsets[0][node] - from.x;
        const float y = nodes.offsets[1][node] - from.y;
        const float z = nodes.offsets[2][node] - from.z;
        const float along = std::min(std::max(0.0F, x * share.x + y * share.y + z * share.z), 1.0F);
        const auto squared = [along](float offset, float length) {
            return (offset - along * length) * (offset - along * length);
        };
        coverage[node] = falloff(squared(x, way.x) + squared(y, way.y) + squared(z, way.z));
    }
    if (dab.brush.slopeDegrees.isOn || dab.brush.heightMetres.isOn)
        for (const Span& span : nodes.spans)
            DabOnTriangle(dab, surface, nodes.triangles[span.triangle], texelMetres)
                .applyLimits(span,
                             std::span(coverage).subspan(span.y * nodes.side() + span.begin, span.end - span.begin));
}

/// What one sweep does to a weight.
struct WeightMover {
    WeightMover(const Brush& brush, bool falls) : flow{brush.flow.opacity, falls}, rate(float(brush.rate)) {}

    std::uint8_t operator()(std::uint8_t first, std::uint8_t current, float coverage) const
    {
        // At the full rate, more coverage only ever moves a weight further from where it began, so the furthest is the
        // one to keep.
        const std::uint8_t weight =
            rate == 1
                ? flow.applied(first, coverage)
                : byteFromUnit(glm::mix(unitFromByte(current), unitFromByte(flow.applied(first, 1)), rate * coverage));
        return flow.erase ? std::min(weight, current) : std::max(weight, current);
    }

    Flow flow;
    float rate;
};

class TileSweeper {
public:
    TileSweeper(const StrokeWeights& weights, TileIndex index, Sweeps sweeps)
        : m_map(weights.map), m_before(weights.before), m_now(weights.now), m_falls(weights.falls), m_index(index),
          m_sweeps(std::move(sweeps)), m_level(m_sweeps.front()->sight.level()),
          m_surface(m_level.surface(m_map.face().surface)), m_texelMetres(1 / m_map.texelsPerMetre().x)
    {
        // The nearest sweep goes first. Most of the others then change nothing, and cast no rays.
        if (m_sweeps.size() == 1)
            return;
        const glm::dvec3 centre(index.texels().box().centre(), 0);
        std::ranges::stable_sort(m_sweeps, {}, [&](const Sweep* sweep) {
            return glm::distance(centre, closestPointOnSegment(centre, {m_map.texelAt(sweep->dab.from), 0},
                                                               {m_map.texelAt(sweep->dab.to), 0}));
        });
    }

    std::optional<Mask::Stored> sweep()
    {
        int level = coarsestLevel;
        for (const Mask* mask : {&m_before, &m_now})
            level = mask->tile(m_index) ? std::min(level, mask->tile(m_index).level) : level;
        for (const Sweep* sweep : m_sweeps)
            level = std::min(level, levelFor(*sweep));

        // Nodes are tried one level finer than they will be kept, which shows whether the coarser ones are enough.
        Trial trial = Trial::NeedsFinerNodes;
        while (trial == Trial::NeedsFinerNodes && --level > 0)
            trial = sweepNodes(level);
        if (trial != Trial::Done)
            sweepTexels();
        return m_result;
    }

private:
    enum class Trial { Done, NeedsFinerNodes, NeedsTexels };

    /// The level of the nodes that visibility rays are cast to.
    int sightLevelOf(const Sweep& sweep) const
    {
        return levelWithin(NodeSight::spacingMetres(sweep.dab.brush.radiusMetres) / m_texelMetres);
    }

    /// The coarsest level that cannot miss any of the sweep's shape in this tile.
    int levelFor(const Sweep& sweep) const
    {
        const Dab& dab = sweep.dab;
        const Brush& brush = dab.brush;
        if (dab.tip)
            return 0;
        // Rays may go to every node that is tried, since those are kept where a shadow falls.
        const int ofEdges = brush.slopeDegrees.isOn || brush.heightMetres.isOn ? sightLevelOf(sweep)
                            : !brush.wrapsAround && sweep.sight.needsRays()    ? sightLevelOf(sweep) + 1
                                                                               : coarsestLevel;
        // Between nodes an eighth of the falloff apart, a smoothstep is 3 of 255 from a straight line.
        const int ofFalloff = levelWithin(brush.radiusMetres * (1 - brush.hardness) / 8 / m_texelMetres);
        if (ofFalloff >= sightLevelOf(sweep))
            return std::min(ofFalloff, ofEdges);

        const Box3 bounds = m_map.worldBounds(m_index.texels().clippedTo(m_map.texels()).grown(1));
        const double furthest =
            glm::distance(bounds.centre(), closestPointOnSegment(bounds.centre(), dab.from, dab.to)) +
            glm::length(bounds.size()) / 2;
        return furthest < brush.radiusMetres * brush.hardness - m_texelMetres ? ofEdges : std::min(ofFalloff, ofEdges);
    }

    Trial sweepNodes(int level)
    {
        const TileNodes nodes(m_level, m_map, m_index, level);
        const MaskNodes before(m_before.tile(m_index), m_before.background(), level);
        MaskNodes now(m_now.tile(m_index), m_now.background(), level);
        const int count = now.count();
        std::optional<NodeSight> sight;
        bool isChanged = false;
        std::optional<int> shadowLevel;
        for (const Sweep* sweep : m_sweeps) {
            NodesOf<float> coverage;
            coverNodes(nodes, sweep->dab, m_surface, m_texelMetres, coverage);
            MaskNodes wanted(level);
            const auto changes = [&, moved = WeightMover(sweep->dab.brush, m_falls)] {
                for (int node = 0; node < count; ++node)
                    wanted.weights[node] = moved(before.weights[node], now.weights[node], coverage[node]);
                return !std::equal(now.weights.begin(), now.weights.begin() + count, wanted.weights.begin());
            };
            if (nodes.spans.empty() || !changes())
                continue;
            if (!sweep->dab.brush.wrapsAround) {
                if (!sight)
                    sight.emplace(nodes, std::max(sightLevelOf(*sweep), level), m_texelMetres);
                const NodeSight::Verdict verdict =
                    sight->dim(sweep->sight, m_level.material(m_map.face().surface), coverage);
                if (verdict == NodeSight::Verdict::Contact)
                    return Trial::NeedsTexels;
                if (verdict != NodeSight::Verdict::Seen && !changes())
                    continue;
                if (verdict == NodeSight::Verdict::Shadow)
                    shadowLevel = sight->latticeLevel();
            }
            std::copy_n(wanted.weights.begin(), count, now.weights.begin());
            isChanged = true;
        }
        if (!isChanged)
            return Trial::Done;

        const MaskNodes kept = shadowLevel == level ? now : now.halved();
        if (!shadowLevel && !kept.reproduces(now, &nodes.isOnFace))
            return Trial::NeedsFinerNodes;
        m_result = kept.storedFor(m_now, now);
        return Trial::Done;
    }

    void sweepTexels()
    {
        const std::vector<Span> spans =
            m_map.triangles().rasterise(m_index.texels().clippedTo(m_map.texels()), paintMargin);
        const Mask::Tile before = m_before.copyOfTile(m_index);
        const Mask::Tile earlier = m_now.copyOfTile(m_index);
        Mask::Tile now = earlier;
        for (const Sweep* sweep : m_sweeps)
            sweepTexels(*sweep, spans, before, now);
        if (now != earlier)
            m_result = m_now.share(now);
    }

    void sweepTexels(const Sweep& sweep, const std::vector<Span>& spans, const Mask::Tile& before,
                     Mask::Tile& now) const
    {
        const WeightMover moved(sweep.dab.brush, m_falls);
        const bool wraps = sweep.dab.brush.wrapsAround;
        TexelSight texelSight(sweep.sight, m_map, m_index, spans);
        struct Target {
            DabOnTriangle dab;
            bool isFacing;
            bool needsRays;
        };
        TriangleMemo<Target> targets;
        for (const Span& whole : spans) {
            const Target& target = targets.get(whole.triangle, [&] {
                const MappedTriangle triangle = m_map.mapped(m_level, whole.triangle);
                return Target{{sweep.dab, m_surface, triangle, m_texelMetres},
                              wraps || sweep.sight.faces(triangle.world, m_level.material(m_map.face().surface)),
                              !wraps && sweep.sight.needsRays(triangle, m_index.texels().box())};
            });
            const Span span = target.isFacing ? target.dab.reach(whole) : Span();
            const int count = span.end - span.begin;
            if (count <= 0)
                continue;
            std::array<float, tileSide> coverage;
            target.dab.cover(span, std::span(coverage).first(count));

            const std::uint8_t* first = &before[m_index.offsetOf(span.begin, span.y)];
            const std::span current(&now[m_index.offsetOf(span.begin, span.y)], count);
            std::array<std::uint8_t, tileSide> wanted;
            for (int i = 0; i < count; ++i)
                wanted[i] = moved(first[i], current[i], coverage[i]);
            if (std::equal(current.begin(), current.end(), wanted.begin()))
                continue;
            if (target.needsRays)
                texelSight.keepUnseen(target.dab.triangle(), span, current.data(), wanted.data());
            std::copy_n(wanted.begin(), count, current.begin());
        }
    }

    const FaceMap& m_map;
    const Mask& m_before;
    const Mask& m_now;
    bool m_falls;
    TileIndex m_index;
    Sweeps m_sweeps;
    const Level& m_level;
    const Surface& m_surface;
    double m_texelMetres;
    std::optional<Mask::Stored> m_result;
};

} // namespace

void Sweep::forEachTileOn(const FaceMap& map, const std::function<void(TileIndex)>& visit) const
{
    const glm::dvec2 density = map.texelsPerMetre();
    const double reach = dab.brush.radiusMetres * std::max(density.x, density.y) + 2;
    const glm::dvec3 start(map.texelAt(dab.from), 0);
    const glm::dvec3 end(map.texelAt(dab.to), 0);
    Box2 area;
    area.add(start);
    area.add(end);

    forEachTileInReach(map.texels().touchedBy(area.grown(reach)), [&](TileIndex index) {
        const glm::dvec3 centre(index.texels().box().centre(), 0);
        if (glm::distance(centre, closestPointOnSegment(centre, start, end)) < reach + tileSide * 0.71 &&
            index.texels().box().distanceTo(area.centre()) < reach + glm::distance(start, end) / 2)
            visit(index);
    });
}

std::optional<Mask::Stored> sweptTile(const StrokeWeights& weights, TileIndex index, Sweeps sweeps)
{
    return TileSweeper(weights, index, std::move(sweeps)).sweep();
}

} // namespace daub
