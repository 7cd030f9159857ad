#include "core/sample/sample.h"

#include "core/base/error.h"
#include "core/collision/build/voxeliser.h"
#include "core/paint/brush/stroke.h"
#include "core/paint/decal/decal_layer.h"
#include "core/paint/edits/layer_edits.h"
#include "core/paint/rules/paths/path_edits.h"
#include "core/sample/builtin_decals.h"
#include "core/sample/builtin_textures.h"
#include "core/sample/courtyard.h"
#include "core/sample/noise.h"
#include "core/sample/presets.h"

namespace daub {

namespace {

using Way = std::initializer_list<glm::dvec3>;

class SamplePainter {
public:
    explicit SamplePainter(Project& project) : m_level(*project.level), m_paint(project.paint) {}

    void paintGround()
    {
        m_onlySurface = nearest({0, 0, 0}).triangle.surface;
        const LayerId sand = add(BuiltinTexture::Sand, 0.6, 0.3);
        const auto point = [](double x, double z, double widthMetres) {
            return PathPoint{{x, 0, z}, {0, 1, 0}, widthMetres};
        };
        applyEdit(m_paint, addPath(m_paint, {.name = Tr::tr("Track"),
                                             .layer = sand,
                                             .points = {point(0.2, 0.2, 1.6), point(1.5, 1.6, 2.6), point(3.3, 2, 1.9),
                                                        point(4.6, 3.8, 1.8)},
                                             .hardness = 0.3,
                                             .brokenEdge = 0.4}));
        line(sand, {1.1, 0.2}, {{-2.1, 0, -3.4}, {-1.2, 0, -1.2}, {0.2, 0, 0.2}});
        line(sand, {1.2, 0.2}, {{-2.9, 0, 4.3}, {-0.9, 0, 4}});

        const LayerId cobbles = add(BuiltinTexture::Cobbles, 0.1, 0.8);
        ragged(cobbles, 0.85,
               {{-2.1, 0, -3.7},
                {-2.1, 0, -0.9},
                {-0.7, 0, -0.4},
                {-0.3, 0, 1},
                {-0.8, 0, 2.3},
                {-2.1, 0, 2.7},
                {-3.4, 0, 2.2},
                {-3.8, 0, 0.8},
                {-3.3, 0, -0.4},
                {-2.1, 0, -0.9}});
        ragged(cobbles, 0.8, {{-0.3, 0, 1.2}, {1.4, 0, 1.4}, {2.9, 0, 0.8}});
        ragged(cobbles, 0.7, {{-3.8, 0, 0.5}, {-5.7, 0, 0.4}});
        ragged(cobbles, 0.75, {{-2.1, 0, 2.7}, {-1.8, 0, 4.8}});

        const LayerId grass = add(BuiltinTexture::Grass, 0.3, 0.9);
        ragged(grass, 0.95, {{-4.4, 0, -1.6}, {-4.5, 0, -3.4}});
        ragged(grass, 0.8, {{-4.7, 0, 2.6}, {-4.6, 0, 4.4}, {-3.7, 0, 4.5}});
        ragged(grass, 0.8, {{0.1, 0, -3.6}, {0.3, 0, -1.9}, {0.9, 0, -0.7}});
        ragged(grass, 1.1, {{0.4, 0, 4.4}, {1.3, 0, 3.5}, {2.8, 0, 3.4}, {3.4, 0, 4.5}, {1.4, 0, 4.6}});
    }

    void paintWalls()
    {
        m_onlySurface.reset();
        const LayerId bricks = add(BuiltinTexture::Bricks, 0.04, 0.6);
        ragged(bricks, 0.5, {{-5, 3.5, -4.5}, {-4.4, 2.9, -4.5}, {-4.9, 2.3, -4.5}});
        ragged(bricks, 0.5, {{-0.3, 2.9, -4.5}, {0.5, 2.4, -4.5}, {0.6, 1.3, -4.5}});
        ragged(bricks, 0.42, {{4.9, 3.5, -4.5}, {5.7, 3.1, -4.5}, {5.8, 2.2, -4.5}});
        ragged(bricks, 0.4, {{-5.5, 2.9, 4.7}, {-5.5, 2.7, 4.2}, {-5.5, 1.7, 4.7}});
        ragged(bricks, 0.36, {{-5.5, 2.8, -0.6}, {-5.5, 2.6, -1.2}});
    }

    /// Adds what time and rain have left. All of it lies over the decals.
    void weather()
    {
        Layer grime = presetLayer(Preset::Grime, m_level);
        grime.name = Tr::tr("Grime");
        grime.rules.push_back(
            {.kind = RuleKind::Objects, .names = {"Ground", "North wall", "Arcade", "Terrace", "Stairs", "Fountain"}});
        grime.opacity = 0.85;
        grime.liesOverDecals = true;
        const LayerId dirt = add(grime);
        for (const Way foot : {Way{{-5.4, 0.1, -4.5}, {-3.4, 0.1, -4.5}}, Way{{-0.8, 0.1, -4.5}, {1.1, 0.1, -4.5}},
                               Way{{-5.5, 0.1, -4.4}, {-5.5, 0.1, -3.5}}, Way{{-5.4, 4.1, -4.5}, {5.8, 4.1, -4.5}},
                               Way{{-5.5, 3.25, -4.3}, {-5.5, 3.25, 4.8}}})
            line(dirt, {0.9, 0, {0.5}}, foot);

        m_onlySurface = nearest({0, 0, 0}).triangle.surface;
        const LayerId wet = add(presetLook(Preset::Wetness));
        ragged(wet, 1.05, {{-3.2, 0, 2}, {-2, 0, 3}, {-0.8, 0, 2.2}, {0.2, 0, 1.6}});
        const LayerId puddles = add(presetLook(Preset::Puddles));
        line(puddles, {0.75, 0}, {{-2.4, 0, 2.8}, {-1.8, 0, 3.1}, {-1.7, 0, 3.6}});
        line(puddles, {0.6, 0}, {{-0.6, 0, 2}, {0.1, 0, 1.7}});
        m_onlySurface.reset();

        Layer growth = presetLayer(Preset::Moss, m_level);
        growth.name = builtin(BuiltinTexture::Moss).name;
        growth.rules.push_back(
            {.kind = RuleKind::Objects, .names = {"Ground", "North wall", "Arcade", "Terrace", "Ramp", "Fountain"}});
        growth.rules.push_back({.kind = RuleKind::Height, .range = {0, 1.6}});
        const LayerId moss = add(growth);
        ragged(moss, 0.22, {{-1.6, 0.05, 1.95}, {-1.05, 0.1, 1.35}, {-1.04, 0.05, 0.5}});
        ragged(moss, 0.25, {{1.9, 0.8, -1.35}, {2, 0.4, -0.6}, {2, 0.1, -0.1}});
        ragged(moss, 0.2, {{1.75, 0, 2.15}, {2.1, 0, 1.7}});
    }

    void stampDecals()
    {
        stamp(BuiltinDecal::Sun, {2.9, 2.3, -4.5}, {1.3, 0, 0.6, false, {.color = {0.85, 0.78, 0.7, 1}}});
        stamp(BuiltinDecal::Compass, {1.3, 0, 1.4},
              {1.7, 0, 0.8, false, {.color = {0.66, 0.63, 0.58, 1}, .roughness = 0.5, .flatten = 0.6}});
        stamp(BuiltinDecal::Stain, {-1.9, 3.65, -4.5}, {1.2, 0, 0.6});
        stamp(BuiltinDecal::Crack, {-3.6, 3.3, -4.5}, {1.3});
        stamp(BuiltinDecal::Ivy, {0.35, 3.3, -4.5}, {1.9});
        stamp(BuiltinDecal::Ivy, {-5.5, 2.6, 1.75}, {1.5});
        stamp(BuiltinDecal::Leaves, {-0.3, 0, 3}, {1.3});
        stamp(BuiltinDecal::Leaves, {3.9, 0, 2.2}, {1.2, 120});
    }

private:
    SurfacePoint nearest(glm::dvec3 point) const { return m_level.rays().nearest(point, 2).value(); }

    LayerId add(BuiltinTexture texture, double softness, double heightBlend)
    {
        Layer layer = builtin(texture);
        layer.softness = softness;
        layer.heightBlend = heightBlend;
        layer.sizeMetres = 2;
        return add(layer);
    }

    LayerId add(const Layer& layer)
    {
        applyEdit(m_paint, addLayer(m_paint, layer));
        return m_paint.layers.back().id;
    }

    void line(LayerId layer, const Brush& brush, Way path)
    {
        Stroke stroke(m_level, m_paint, layer, brush);
        for (const glm::dvec3& point : path)
            stroke.lineTo(nearest(point));
        PaintEdit edit = stroke.finish();
        std::erase_if(edit.canvases,
                      [&](const auto& entry) { return m_onlySurface && entry.first.surface != m_onlySurface; });
        applyEdit(m_paint, std::move(edit));
    }

    /// A line with dabs scattered along its sides, so that its edge looks grown or worn.
    void ragged(LayerId layer, double radius, Way path)
    {
        line(layer, {radius, 0.45}, path);
        for (const auto* to = path.begin() + 1; to != path.end(); ++to) {
            const int dabs = int(glm::distance(to[-1], *to) / radius * 5) + 3;
            for (int dab = 0; dab < dabs; ++dab) {
                const auto random = [&, key = ++m_dabs](int which) { return double(randomAt({key, which}, 1)); };
                const SurfacePoint centre = nearest(glm::mix(to[-1], *to, random(0)));
                const glm::dvec3 aside = turned(uprightAxes(centre.normal), random(1) * 7).right * radius * 0.72;
                const glm::dvec3 point = centre.position + aside;
                if (!m_onlySurface || nearest(point).triangle.surface == m_onlySurface)
                    line(layer, {radius * (0.18 + 0.3 * random(2)), 0.2}, {point});
            }
        }
    }

    void stamp(BuiltinDecal decal, glm::dvec3 point, const DecalOptions& options)
    {
        applyEdit(m_paint, stampDecal(m_level, m_paint, placeDecal(m_level, nearest(point), builtin(decal), options)));
    }

    const Level& m_level;
    Paint& m_paint;
    std::optional<SurfaceId> m_onlySurface; ///< Keeps the ground's paint off what stands on it.
    int m_dabs = 0;
};

} // namespace

Project makeSample(const Progress& progress)
{
    builtinMaterials(); // The sample needs nearly all, and this makes them side by side.
    Project project{buildCourtyard()};
    SamplePainter painter(project);
    progress.report(0.4);
    painter.paintGround();
    progress.report(0.7);
    painter.paintWalls();
    progress.report(0.85);
    painter.stampDecals();
    painter.weather();
    project.collision.file = voxelise(*project.level, defaultVoxelSize, progress.part(0.9, 1));
    return project;
}

} // namespace daub
