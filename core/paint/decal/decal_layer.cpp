#include "core/paint/decal/decal_layer.h"

#include "core/base/io/files.h"
#include "core/base/parallel.h"
#include "core/image/color.h"
#include "core/paint/sight/texel_sight.h"

#include <cmath>

namespace daub {

namespace {

Rect texelsUnder(const FaceMap& map, const Decal& decal, const std::vector<Triangle3>& triangles)
{
    const glm::dmat4 worldFromBox = glm::inverse(decal.boxFromWorld());
    Box2 box;
    for (const glm::dvec3& corner : Decal::box.corners())
        box.add(map.texelAt(transformPoint(worldFromBox, corner)));
    Box2 marked;
    for (const Triangle3& triangle : triangles)
        for (const glm::dvec3& corner : triangle)
            marked.add(map.texelAt(corner));
    return map.texels().touchedBy(box.grown(1)).touchedBy(marked.grown(paintMargin));
}

struct DecalMips {
    const MipChain& image;
    const MipChain* normals;
};

/// One tile of a canvas's decal layer and of its relief.
struct DrawnTile {
    DecalImage::Stored color;
    std::optional<std::array<Mask::Stored, DecalRelief::PlaneCount>> relief; ///< None if unchanged.
};

/// Mixes a decal into one tile of a canvas's relief.
class ReliefTile {
public:
    ReliefTile(const Canvas& canvas, TileIndex index, const Decal& decal, const MipChain* normals)
        : m_relief(canvas.reliefLayer), m_finish(decal.finish), m_normals(normals)
    {
        std::ranges::transform(m_relief.planes, m_planes.begin(),
                               [&](const Mask& plane) { return plane.copyOfTile(index); });
        const auto [alongX, alongY] = canvas.map->texelGradients();
        const double green = m_finish.normalFormat == NormalFormat::DirectX ? -1 : 1;
        m_canvasFromDecal =
            glm::transpose(glm::dmat2x3(glm::normalize(alongX), -glm::normalize(alongY))) *
            glm::dmat2x3(decal.axes.right * m_finish.mirroring().x, decal.axes.up * green * m_finish.mirroring().y);
    }

    /// `share` is the decal's part in the pixel's colour, and `alphaUnder` the opacity of the decals under it. `uv` and
    /// its derivatives say where the image is sampled.
    void mixIn(int offset, float share, float alphaUnder, glm::dvec2 uv, glm::dvec2 uvPerX, glm::dvec2 uvPerY)
    {
        glm::vec2 tilt(unitFromByte(DecalRelief::neutral[0]));
        if (m_normals)
            tilt += m_canvasFromDecal *
                    (glm::vec2(m_normals->sample(uv, m_normals->levelFor(uvPerX, uvPerY), {Wrap::Clamp, Wrap::Clamp})) -
                     tilt);
        // What a decal under this one has flattened stays flat.
        const float flatness = std::lerp(unitFromByte(m_planes[DecalRelief::Flatness][offset]) * alphaUnder, 1.0F,
                                         float(m_finish.flatten));
        const std::array values{tilt.x, tilt.y, float(m_finish.roughness.value_or(0)), m_finish.roughness ? 1.0F : 0.0F,
                                flatness};
        for (int plane = 0; plane < DecalRelief::PlaneCount; ++plane)
            m_planes[plane][offset] =
                byteFromUnit(glm::mix(unitFromByte(m_planes[plane][offset]), values[plane], share));
    }

    std::array<Mask::Stored, DecalRelief::PlaneCount> shared() const
    {
        std::array<Mask::Stored, DecalRelief::PlaneCount> tiles;
        std::ranges::transform(m_relief.planes, m_planes, tiles.begin(),
                               [](const Mask& plane, const Mask::Tile& tile) { return plane.share(tile); });
        return tiles;
    }

private:
    const DecalRelief& m_relief;
    const DecalFinish& m_finish;
    const MipChain* m_normals;
    glm::mat2 m_canvasFromDecal{1};
    std::array<Mask::Tile, DecalRelief::PlaneCount> m_planes{};
};

/// Sets a decal's strength along a row of points in its box, and returns the range that it marks. The image's border is
/// antialiased, and the decal fades over the last tenth of the depth. shaders/cursor.frag previews the same.
std::pair<int, int> strengthsAlong(glm::vec3 first, glm::vec3 step, glm::vec2 texelWidth, std::span<float> strengths)
{
    const auto within = [](float value) { return std::min(std::max(0.0F, value), 1.0F); };
    const glm::vec2 sharpness = 1.0F / texelWidth;
    int end = int(strengths.size());
    for (int i = 0; i < end; ++i)
        strengths[i] = within((0.5F - std::abs(first.x + step.x * float(i) - 0.5F)) * sharpness.x + 0.5F) *
                       within((0.5F - std::abs(first.y + step.y * float(i) - 0.5F)) * sharpness.y + 0.5F) *
                       within((1 - std::abs(first.z + step.z * float(i))) * 10);
    int begin = 0;
    while (begin < end && strengths[end - 1] == 0)
        --end;
    while (begin < end && strengths[begin] == 0)
        ++begin;
    return {begin, end};
}

/// The tile with the decal drawn over it, if that changes it.
std::optional<DrawnTile> drawnOver(const Level& level, const Canvas& canvas, TileIndex index,
                                   const DecalProjection& projection, const DecalMips& mips)
{
    const MipChain& image = mips.image;
    const FaceMap& map = *canvas.map;
    const Decal& decal = projection.decal();
    const glm::dmat4 boxFromWorld = decal.boxFromWorld();
    DecalImage::Tile tile = canvas.decalLayer.copyOfTile(index);
    const glm::vec4 tint = premultiplied(linearFromSrgb(glm::vec4(decal.finish.color))) * float(decal.opacity);
    std::optional<ReliefTile> relief;
    if (mips.normals || decal.finish.roughness || decal.finish.flatten > 0 || !canvas.reliefLayer.isBlank())
        relief.emplace(canvas, index, decal, mips.normals);
    bool changed = false;
    const std::vector<Span> spans = map.triangles().rasterise(index.texels().clippedTo(map.texels()), paintMargin);
    TexelSight texelSight(projection.sight(), map, index, spans);
    struct Target {
        MappedTriangle triangle;
        Marking marking;
        bool needsRays;
        glm::dvec3 perX; ///< The step from texel to texel, in the decal's box space.
        glm::dvec3 perY;
        glm::dvec2 texelWidth;
        float mipLevel;
    };
    TriangleMemo<Target> targets;
    for (const Span& span : spans) {
        const Target& target = targets.get(span.triangle, [&] {
            const MappedTriangle mapped = map.mapped(level, span.triangle);
            const Marking how = projection.marking({map.face().surface, span.triangle});
            const glm::dmat3 steps = glm::dmat3(boxFromWorld) * mapped.worldFromTexel;
            return Target{mapped,
                          how,
                          how == Marking::WhereSeen && projection.sight().needsRays(mapped, index.texels().box()),
                          steps[0],
                          steps[1],
                          {std::hypot(steps[0].x, steps[1].x), std::hypot(steps[0].y, steps[1].y)},
                          image.levelFor(steps[0], steps[1])};
        });
        if (target.marking == Marking::None)
            continue;

        const glm::dvec3 first =
            transformPoint(boxFromWorld, target.triangle.worldAt(PixelGrid().centreOf(span.begin, span.y)));
        std::array<float, tileSide> strengths;
        const auto [begin, end] =
            strengthsAlong(first, target.perX, target.texelWidth, std::span(strengths).first(span.end - span.begin));
        if (decal.finish.angleFade > 0) {
            const Triangle3 normals = level.surface(map.face().surface).smoothNormals(span.triangle);
            for (int i = begin; i < end; ++i)
                strengths[i] *=
                    decal.strengthAt(unitOr(interpolate(normals, clampedWeights(target.triangle.weightsAt(
                                                                     PixelGrid().centreOf(span.begin + i, span.y)))),
                                            {}));
        }
        std::array<glm::vec4, tileSide> colors;
        if (begin < end)
            image.sampleLine(first + target.perX * double(begin), target.perX, target.mipLevel,
                             {Wrap::Clamp, Wrap::Clamp}, std::span(colors).subspan(begin, end - begin));
        for (int i = begin; i < end; ++i) {
            const glm::vec4 color = colors[i] * tint * strengths[i];
            if (byteFromUnit(color.a) == 0 ||
                (target.needsRays && !texelSight.sees(target.triangle, span.begin + i, span.y)))
                continue;
            const int offset = index.offsetOf(span.begin + i, span.y);
            const glm::vec4 blended = tile[offset].a == 0 ? color : color + toFilterable(tile[offset]) * (1 - color.a);
            if (relief)
                relief->mixIn(offset, color.a / blended.a, unitFromByte(tile[offset].a),
                              first + target.perX * double(i), target.perX, target.perY);
            tile[offset] = fromFilterable(blended);
            changed = true;
        }
    }
    if (!changed)
        return {};
    return DrawnTile{canvas.decalLayer.share(tile), relief ? std::optional(relief->shared()) : std::nullopt};
}

void putIn(Canvas& canvas, TileIndex index, const DrawnTile& tile)
{
    canvas.decalLayer.setTile(index, tile.color);
    for (int plane = 0; tile.relief && plane < DecalRelief::PlaneCount; ++plane)
        canvas.reliefLayer.planes[plane].setTile(index, (*tile.relief)[plane]);
}

/// Draws the decal on the canvases in `edit`, adding any of `paint` that it changes. `only` may limit the tiles.
void draw(const Level& level, const Paint& paint, const DecalProjection& projection, MipCache& mips, PaintEdit& edit,
          const TileSets* only)
{
    const Decal& decal = projection.decal();
    for (const auto& [face, triangles] : projection.faces()) {
        if (only && !only->contains(face))
            continue;
        std::optional<Canvas> canvas =
            edit.canvases.contains(face) ? edit.canvases[face] : paint.canvasFor(level, face);
        if (!canvas)
            continue;
        std::vector<TileIndex> tiles;
        forEachTileInReach(texelsUnder(*canvas->map, decal, triangles), [&](TileIndex index) {
            if (!only || only->at(face).contains(index))
                tiles.push_back(index);
        });
        if (tiles.empty())
            continue;
        const DecalMips image{mips.chain(decal.image, TexelKind::PremultipliedColor),
                              decal.finish.normalMap ? &mips.chain(decal.finish.normalMap, TexelKind::Data) : nullptr};
        std::vector<std::optional<DrawnTile>> drawn(tiles.size());
        parallelFor(tiles.size(),
                    [&](std::size_t i) { drawn[i] = drawnOver(level, *canvas, tiles[i], projection, image); });

        for (std::size_t i = 0; i < tiles.size(); ++i)
            if (drawn[i])
                putIn(*canvas, tiles[i], *drawn[i]);
        if (hasPaint(*canvas->map, canvas->decalLayer))
            edit.canvases[face] = std::move(*canvas);
    }
}

void draw(const Level& level, const Paint& paint, const Decal& decal, MipCache& mips, PaintEdit& edit,
          const TileSets* only = nullptr)
{
    if (!decal.isMesh())
        forEachProjection(level, decal,
                          [&](const DecalProjection& projection) { draw(level, paint, projection, mips, edit, only); });
}

/// Throws if the decal is past a limit.
void checkNewDecal(const Level& level, const Paint& paint, const Decal& decal)
{
    if (std::max(decal.sizeMetres.x, decal.sizeMetres.y) > Decal::maxSideMetres)
        throw Error(Tr::tr("the decal would be %L1 × %L2 m, and the limit is %3 m a side")
                        .arg(decal.sizeMetres.x)
                        .arg(decal.sizeMetres.y)
                        .arg(Decal::maxSideMetres));
    if (decal.isMesh())
        return;
    constexpr qint64 mostBytes = qint64(4) << 30;
    const double density = paint.settings.texelsPerMetre;
    if (const auto bytes = qint64(decal.sizeMetres.x * decal.sizeMetres.y * density * density * sizeof(Rgba8));
        bytes > mostBytes)
        throw Error(
            Tr::tr("as pixels the decal would take %1, and the limit is %2; keep it as a mesh, or lower the density")
                .arg(formatBytes(bytes), formatBytes(mostBytes)));
    if (glm::length(level.bounds().size()) * density > maxCanvasSide)
        forEachProjection(level, decal, [&](const DecalProjection& projection) {
            for (const auto& [face, triangles] : projection.faces())
                if (!paint.canvases.contains(face))
                    checkSizeOfFace(level, face, density);
        });
}

} // namespace

PaintEdit stampDecal(const Level& level, const Paint& paint, const Decal& decal)
{
    MipCache mips;
    return stampDecal(level, paint, decal, mips);
}

PaintEdit stampDecal(const Level& level, const Paint& paint, const Decal& decal, MipCache& mips)
{
    checkNewDecal(level, paint, decal);
    PaintEdit edit{.decals = paint.decals};
    edit.decals->emplace_back(decal).id = DecalId::unique();
    draw(level, paint, decal, mips, edit);
    return edit;
}

PaintEdit setDecals(const Level& level, const Paint& paint, std::vector<Decal> decals)
{
    MipCache mips;
    return setDecals(level, paint, std::move(decals), mips);
}

PaintEdit setDecals(const Level& level, const Paint& paint, std::vector<Decal> decals, MipCache& mips)
{
    if (decals == paint.decals)
        return {};
    std::span<const Decal> gone = paint.decals;
    std::span<const Decal> come = decals;
    for (; !gone.empty() && !come.empty() && gone.front() == come.front(); come = come.subspan(1))
        gone = gone.subspan(1);
    for (; !gone.empty() && !come.empty() && gone.back() == come.back(); come = come.first(come.size() - 1))
        gone = gone.first(gone.size() - 1);

    for (const Decal& decal : come)
        checkNewDecal(level, paint, decal);
    std::vector<Decal> changed(gone.begin(), gone.end());
    changed.insert(changed.end(), come.begin(), come.end());
    return redrawUnder(level, paint, std::move(decals), changed, mips);
}

PaintEdit redrawUnder(const Level& level, const Paint& paint, std::vector<Decal> decals,
                      const std::vector<Decal>& changed, MipCache& mips)
{
    PaintEdit edit;
    TileSets stale;
    const auto markStale = [&](const DecalProjection& projection) {
        for (const auto& [face, triangles] : projection.faces()) {
            const std::optional<Canvas> found =
                edit.canvases.contains(face) ? edit.canvases[face] : paint.canvasFor(level, face);
            if (!found)
                continue;
            edit.canvases[face] = *found;
            forEachTileInReach(texelsUnder(*found->map, projection.decal(), triangles),
                               [&, id = face](TileIndex index) { stale[id].insert(index); });
        }
    };
    for (const Decal& decal : changed)
        if (!decal.isMesh())
            forEachProjection(level, decal, markStale);
    redrawDecalTiles(level, decals, stale, mips, edit);
    for (auto& [face, canvas] : edit.canvases)
        canvas.dropEmptyDecalImages();
    edit.decals = std::move(decals);
    return edit;
}

void redrawDecalTiles(const Level& level, const std::vector<Decal>& decals, const TileSets& tiles, MipCache& mips,
                      PaintEdit& edit)
{
    for (const auto& [face, indices] : tiles) {
        Canvas& canvas = edit.canvases.at(face);
        for (const TileIndex index : indices) {
            canvas.decalLayer.setTile(index, canvas.decalPixels.tile(index));
            for (int plane = 0; plane < DecalRelief::PlaneCount; ++plane)
                canvas.reliefLayer.planes[plane].setTile(index, canvas.reliefPixels.planes[plane].tile(index));
        }
    }
    for (const Decal& decal : decals)
        draw(level, {}, decal, mips, edit, &tiles);
}

PaintEdit redrawDecalLayers(const Level& level, const Paint& paint, const Progress& progress)
{
    PaintEdit edit{.canvases = paint.canvases};
    for (auto& [face, canvas] : edit.canvases)
        canvas.wipeDecals();
    MipCache mips;
    for (std::size_t index = 0; index < paint.decals.size(); ++index) {
        progress.report(index, paint.decals.size());
        draw(level, paint, paint.decals[index], mips, edit);
    }
    return edit;
}

} // namespace daub
