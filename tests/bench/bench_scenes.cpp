#include "tests/bench/bench_scenes.h"

#include "core/base/files.h"
#include "core/document/project_file.h"
#include "core/gltf/builder.h"
#include "core/image/color.h"
#include "core/paint/fill.h"
#include "core/paint/layer_edits.h"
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

/// Faces of 8 × 8 m over a textured base. The first `painted` of them have four layers and a decal.
Project paintedFloors(const std::vector<Layer>& materials, int faces, int painted)
{
    TestLevel level;
    Json base = plainMaterial("base", glm::dvec4(1), 0.8);
    for (const auto& [place, image] :
         {std::pair("/pbrMetallicRoughness/baseColorTexture/index", materials[0].texture),
          {"/pbrMetallicRoughness/metallicRoughnessTexture/index", materials[0].roughnessMap.image},
          {"/normalTexture/index", materials[0].normalMap}})
        if (image)
            base[Json::json_pointer(place)] = level.asset.addTexture("base", image->bytes, {});
    const int material = level.asset.add("materials", base);
    Mesh floor = floorOf(8, 8);
    for (glm::vec2& uv : floor.uvSets[0])
        uv /= 2;
    for (int face = 0; face < faces; ++face)
        level.add(floor, moved(glm::ivec3(face % 10, 0, face / 10) * 8), material);

    Project project = level.project();
    for (const Layer& layer : std::span(materials).subspan(1))
        applyEdit(project.paint, addLayer(project.paint, layer));
    QRandomGenerator random(1);
    const DecalImage ring = redRing();
    for (SurfaceId id; int(id.value) < painted; ++id.value) {
        Canvas canvas = project.paint.canvasFor(*project.level, {id}).value();
        for (const Layer& layer : project.paint.layers)
            canvas.masks[layer.id] = blotches(random);
        canvas.decalPixels = ring;
        project.paint.canvases[{id}] = canvas;
    }
    return project;
}

/// The photograph's green is taken for a height, which gives a normal map as rough as a real one, and a roughness.
std::pair<TexturePtr, TexturePtr> normalAndRoughnessOf(const Texture& photograph)
{
    const ColorBitmap& pixels = photograph.pixels();
    ColorBitmap normals(pixels.size());
    ColorBitmap roughness(pixels.size());
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x) {
            const std::uint8_t here = pixels.at(x, y).g;
            const glm::vec3 normal(here - pixels.at((x + 1) % pixels.width(), y).g,
                                   pixels.at(x, (y + 1) % pixels.height()).g - here, 100);
            normals.at(x, y) = encode({glm::normalize(normal) / 2.0F + 0.5F, 1}, Encoding::Linear);
            roughness.at(x, y) = {here, here, here, 255};
        }
    }
    return {makeTexture("normal", normals), makeTexture("roughness", roughness)};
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

/// 16 m square of hills, under five layers whose 1024-pixel textures are finer than the paint.
Project paintedHills()
{
    Document document({std::make_shared<const Level>(hills(2048))});
    QRandomGenerator random(4);
    const auto anywhere = [&] { return glm::dvec3{random.bounded(16.0), 20, random.bounded(16.0)}; };
    const auto onGround = [&] {
        return document.level().rays().pick({anywhere() + glm::dvec3(0, 99, 0), {0, -1, 0}}, {}).value().position;
    };
    for (const TexturePtr& photograph : photographs(1024)) {
        const LayerId layer =
            addLayerTo(document, {.name = photograph->name, .texture = photograph, .sizeMetres = 1.5});
        if (document.paint().layers.size() == 1)
            document.edit({}, fillFaces(document.level(), document.paint(), document.level().faces(), layer, {}).edit);
        else
            for (int stroke = 0; stroke < 3; ++stroke)
                paintLine(document, layer, {2.5, 0}, {onGround(), onGround()});
    }
    return document.project();
}

/// 500,000 triangles, with random heights that part them into tens of thousands of faces, as in a raw scan.
GltfAsset roughGround(float sideMetres, float heightMetres)
{
    constexpr std::uint32_t side = 501;
    QRandomGenerator random(3);
    Mesh mesh;
    for (std::uint32_t here = 0; here < side * side; ++here) {
        const glm::vec3 place = glm::ivec3(here % side, 0, here / side) - glm::ivec3(side / 2, 0, side / 2);
        mesh.positions.push_back(place * sideMetres / float(side - 1) +
                                 glm::vec3(0, random.bounded(double(heightMetres)), 0));
        if (here % side + 1 < side && here / side + 1 < side)
            mesh.indices.insert(mesh.indices.end(),
                                {here, here + side, here + 1, here + 1, here + side, here + side + 1});
    }
    TestLevel level;
    level.add(mesh);
    return level.asset;
}

} // namespace

void writeBenchScenes(const QDir& folder)
{
    for (const auto& [metres, centimetres] : {std::pair(50, 20), {50, 7}, {200, 28}})
        writeFile(folder.filePath(QString("rough%1_%2.glb").arg(metres).arg(centimetres)),
                  toGlb(roughGround(float(metres), float(centimetres) / 100)));
    std::vector<Layer> textures;
    std::vector<Layer> materials;
    for (const TexturePtr& color : photographs(512)) {
        const auto [normals, roughness] = normalAndRoughnessOf(*color);
        for (const auto& [name, image] : {std::pair("texture", color), {"normal", normals}, {"roughness", roughness}})
            writeFile(folder.filePath(name + QString("%1.png").arg(textures.size())), {image->bytes});
        textures.push_back({.name = color->name, .texture = color});
        materials.push_back(
            {.name = color->name, .texture = color, .roughness = 1, .normalMap = normals, .roughnessMap = {roughness}});
    }
    saveProject(paintedFloors(textures, 4, 4), folder.filePath("bake.daub"));
    saveProject(paintedHills(), folder.filePath("curved.daub"));
    saveProject(paintedFloors(materials, 4, 4), folder.filePath("maps.daub"));
    for (const int painted : {0, 10, 100})
        saveProject(paintedFloors(textures, 100, painted), folder.filePath(QString("pages%1.daub").arg(painted)));
    for (const int triangles : {100'000, 1'000'000, 10'000'000})
        writeFile(folder.filePath(QString("hills%1.glb").arg(triangles)), toGlb(hills(triangles)));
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
