#include "core/paint/rules/paths/ribbon.h"

#include "core/base/parallel.h"
#include "core/image/mip_chain.h"
#include "core/paint/canvas/mask_nodes.h"
#include "core/paint/rules/fields/field_masks.h"
#include "core/paint/rules/paths/path_curve.h"

namespace daub {

namespace {

/// A ribbon on the ground of one level of detail.
class LaidRibbon {
public:
    LaidRibbon(const Level& level, const Path& path, const MipChain& image, const Visibility& visibility)
        : curve(drapedCurve(level, path, visibility)), m_level(level), m_image(image),
          m_tint(glm::vec4(glm::vec3(linearFromSrgb(glm::vec4(path.tint))), 1) * float(path.tint.a * path.opacity)),
          m_repeats(curve.size())
    {
        const double aspect = double(path.ribbon->size().x) / path.ribbon->size().y;
        for (std::size_t index = 1; index < curve.size(); ++index)
            m_repeats[index] =
                m_repeats[index - 1] + glm::distance(curve[index - 1].position, curve[index].position) /
                                           ((curve[index - 1].halfWidth + curve[index].halfWidth) * aspect);
        // A loop meets itself without a seam.
        if (path.formsLoop() && !curve.empty() && m_repeats.back() > 0)
            for (const double stretch = std::max(std::round(m_repeats.back()), 1.0) / m_repeats.back();
                 double& repeats : m_repeats)
                repeats *= stretch;
    }

    Rect texelsUnder(const FaceMap& map, std::size_t step) const
    {
        Box2 area;
        for (const CurvePoint& point : std::span(curve).subspan(step, 2))
            for (const glm::dvec3& corner : Box3{{-1, -1, 0}, {1, 1, 0}}.corners())
                area.add(map.texelAt(point.position + point.left() * (corner.x * point.halfWidth) +
                                     point.up * (corner.y * (pathStepMetres + point.halfWidth))));
        return map.texels().touchedBy(area.grown(2));
    }

    DecalImage::Stored draw(const FaceMap& map, TileIndex index, const std::vector<std::size_t>& steps) const
    {
        const Places places(m_level, map, nodeGrid(index, 0), glm::ivec2(tileSide));
        const double texelMetres = 1 / map.texelsPerMetre().x;
        DecalImage::Tile tile{};
        for (const std::size_t step : steps) {
            const CurvePoint& from = curve[step];
            const CurvePoint& to = curve[step + 1];
            const double repeatsPerMetre =
                (m_repeats[step + 1] - m_repeats[step]) / glm::distance(from.position, to.position);
            const float mip =
                m_image.levelFor({repeatsPerMetre * texelMetres, 0}, {0, texelMetres / (2 * from.halfWidth)});
            for (int texel = 0; texel < places.count; ++texel) {
                // Steps meet in mitres, so that the image bends with no gap and no overlap.
                const glm::dvec3 position = places.position(texel);
                const double past = glm::dot(position - from.position, from.forward);
                const double ahead = -glm::dot(position - to.position, to.forward);
                if (past < 0 || ahead <= 0)
                    continue;
                const double share = past / (past + ahead);
                const double halfWidth = glm::mix(from.halfWidth, to.halfWidth, share);
                const double aside = glm::dot(position - glm::mix(from.position, to.position, share),
                                              glm::mix(from.left(), to.left(), share));
                const auto strength = float(std::min((halfWidth - std::abs(aside)) / texelMetres + 0.5, 1.0));
                if (strength <= 0)
                    continue;
                const glm::dvec2 uv(glm::mix(m_repeats[step], m_repeats[step + 1], share),
                                    0.5 - aside / (2 * halfWidth));
                const glm::vec4 color = m_image.sample(uv, mip, {Wrap::Repeat, Wrap::Clamp}) * m_tint * strength;
                tile[texel] = fromFilterable(color + toFilterable(tile[texel]) * (1 - color.a));
            }
        }
        return DecalImage().share(tile);
    }

    const std::vector<CurvePoint> curve;

private:
    const Level& m_level;
    const MipChain& m_image;
    glm::vec4 m_tint;              ///< Linear and premultiplied.
    std::vector<double> m_repeats; ///< How often the image has repeated, up to each point.
};

} // namespace

std::vector<std::pair<FaceMapPtr, DecalImage>> drawRibbon(const Path& path, const Survey& survey, const Paint& paint,
                                                          const Progress& progress)
{
    const MipChain image(path.ribbon->pixels(), TexelKind::PremultipliedColor);
    std::vector<std::pair<FaceMapPtr, DecalImage>> faces;
    std::size_t tileCount = 0;
    for (int lod = 0; lod < survey.level().lodCount(); ++lod) {
        const LaidRibbon ribbon(survey.level(), path, image, survey.view(lod));
        for (const auto& [face, steps] :
             groundFaces(survey.level(), ribbon.curve, survey.view(lod), progress.part(0, 0))) {
            if (!survey.belongsTo(face.surface, lod))
                continue;
            const FaceMapPtr map = survey.mapOf(paint, face);
            if (!map && isTooLargeToPaint(survey.level(), face, paint.settings.texelsPerMetre))
                throw TooMuchPaint();
            if (!map)
                continue;
            std::map<TileIndex, std::vector<std::size_t>> stepsOfTiles;
            for (const std::size_t step : steps) {
                forEachTileInReach(ribbon.texelsUnder(*map, step),
                                   [&](TileIndex index) { stepsOfTiles[index].push_back(step); });
                if (tileCount + stepsOfTiles.size() > maxRibbonTiles)
                    throw TooMuchPaint();
            }
            const std::vector jobs(stepsOfTiles.begin(), stepsOfTiles.end());
            std::vector<DecalImage::Stored> tiles(jobs.size());
            parallelFor(jobs.size(), progress.part(0, 0),
                        [&](std::size_t job) { tiles[job] = ribbon.draw(*map, jobs[job].first, jobs[job].second); });

            DecalImage pixels;
            for (std::size_t job = 0; job < jobs.size(); ++job) {
                tileCount += tiles[job] ? 1 : 0;
                pixels.setTile(jobs[job].first, tiles[job]);
            }
            if (hasPaint(*map, pixels))
                faces.emplace_back(map, std::move(pixels));
        }
    }
    return faces;
}

} // namespace daub
