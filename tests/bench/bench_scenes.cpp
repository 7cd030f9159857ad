#include "tests/bench/bench_scenes.h"

#include "core/base/io/files.h"
#include "core/document/file/project_file.h"
#include "core/gltf/builder.h"
#include "core/image/color.h"
#include "core/paint/edits/layer_edits.h"
#include "core/sample/noise.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <QRandomGenerator>
#include <Qt>

#include <random>

namespace daub {

namespace {

constexpr int pageTexels = 2048;

std::vector<TexturePtr> photographs(int side)
{
    std::vector<TexturePtr> textures;
    for (const char* name : {"PavingStones002", "grass", "sand", "Rock022", "Bricks019"}) {
        const QImage image(sharedPath(QString("levels/textures/%1.jpg").arg(name)));
        textures.push_back(
            makeTexture(name, toBitmap(image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation))));
    }
    return textures;
}

/// Blotches all over a page, as in the peer's scene: the sum of two products of waves.
Mask blotches(QRandomGenerator& random)
{
    std::array<std::array<float, pageTexels>, 4> waves{};
    for (auto& wave : waves) {
        const double rate = 5 + random.bounded(9.0);
        const double phase = random.bounded(6.0);
        for (int texel = 0; texel < pageTexels; ++texel)
            wave[texel] = float(std::sin((texel + 0.5) / pageTexels * rate + phase));
    }
    GrayBitmap weights({pageTexels, pageTexels});
    for (int y = 0; y < pageTexels; ++y)
        for (int x = 0; x < pageTexels; ++x)
            weights.at(x, y) = byteFromUnit(0.2F + 0.5F * (waves[0][y] * waves[1][x] + waves[2][y] * waves[3][x]));
    Mask mask;
    mask.paste(weights, {});
    return mask;
}

DecalImage redRing()
{
    ColorBitmap pixels({pageTexels, pageTexels});
    for (int y = 0; y < pageTexels; ++y) {
        for (int x = 0; x < pageTexels; ++x) {
            const float radius = glm::length((glm::vec2(x, y) + 0.5F) / float(pageTexels) - 0.5F);
            if (const std::uint8_t alpha = byteFromUnit((0.03F - std::abs(radius - 0.2F)) * 200))
                pixels.at(x, y) = {230, 26, 26, alpha};
        }
    }
    DecalImage image;
    image.paste(pixels, {});
    return image;
}

/// Four faces of 8 × 8 m, each with a textured base, four layers and a decal.
Project paintedFloors(const std::vector<Layer>& materials)
{
    constexpr int faces = 4;
    TestLevel level;
    Json base = plainMaterial("base", glm::dvec4(1), 0.8);
    base["pbrMetallicRoughness"]["baseColorTexture"]["index"] =
        level.asset.addTexture("base", materials[0].texture->bytes, {});
    const int material = level.asset.add("materials", base);
    Mesh floor = floorOf(8, 8);
    for (glm::vec2& uv : floor.uvSets[0])
        uv /= 2;
    for (int face = 0; face < faces; ++face)
        level.add(floor, moved({8 * face, 0, 0}), material);

    Project project = level.project();
    for (const Layer& layer : std::span(materials).subspan(1))
        applyEdit(project.paint, addLayer(project.paint, layer));
    QRandomGenerator random(1);
    const DecalImage ring = redRing();
    for (SurfaceId id; int(id.value) < faces; ++id.value) {
        Canvas canvas = project.paint.canvasFor(*project.level, {id}).value();
        for (const Layer& layer : project.paint.layers)
            canvas.masks[layer.id] = blotches(random);
        canvas.decalPixels = ring;
        project.paint.canvases[{id}] = canvas;
    }
    return project;
}

/// One mesh of hills, which are steep enough to fall into many faces.
GltfAsset hills(int triangles)
{
    const auto cells = std::uint32_t(std::ceil(std::sqrt(triangles / 2.0)));
    const auto pointAt = [](glm::vec2 place) {
        return glm::vec3(place.x, 40 * noise(glm::fract(place / 1200.0F), 48, 3, 1), place.y);
    };
    Mesh mesh{.uvSets = {{}}};
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const glm::vec2 place = glm::vec2(column, row) / 2.0F;
            const glm::vec3 point = pointAt(place);
            mesh.positions.push_back(point);
            mesh.normals.push_back(glm::normalize(
                glm::cross(pointAt(place + glm::vec2(0, 0.5)) - point, pointAt(place + glm::vec2(0.5, 0)) - point)));
            mesh.uvSets[0].push_back(place);
            if (const std::uint32_t here = row * (cells + 1) + column, next = here + cells + 1;
                row < cells && column < cells)
                mesh.indices.insert(mesh.indices.end(), {here, next, here + 1, here + 1, next, next + 1});
        }
    }
    TestLevel level;
    level.add(mesh);
    return level.asset;
}

} // namespace

void writeBenchScenes(const QDir& folder)
{
    std::vector<Layer> layers;
    for (const TexturePtr& color : photographs(512)) {
        writeFile(folder.filePath(QString("texture%1.png").arg(layers.size())), {color->bytes});
        layers.push_back({.name = color->name, .texture = color});
    }
    saveProject(paintedFloors(layers), folder.filePath("bake.daub"));
    writeFile(folder.filePath("million.glb"), toGlb(hills(1'000'000)));
}

std::vector<SurfacePoint> randomPointsOn(const Level& level, int count)
{
    std::vector<Triangle3> triangles;
    std::vector<double> areas;
    for (const FaceId face : level.faces()) {
        for (const Triangle3& triangle : level.cornersOf(face)) {
            triangles.push_back(triangle);
            areas.push_back(glm::length(areaVector(triangle)));
        }
    }
    QRandomGenerator random(2);
    std::discrete_distribution<std::size_t> byArea(areas.begin(), areas.end());
    std::vector<SurfacePoint> points(count);
    for (SurfacePoint& point : points) {
        const double out = std::sqrt(random.generateDouble());
        const double across = random.generateDouble();
        point = surfaceAt(level, interpolate(triangles[byArea(random)], {1 - out, out * across, out * (1 - across)}));
    }
    return points;
}

} // namespace daub
