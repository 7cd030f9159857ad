#include "tests/support/scenes.h"

#include "core/base/io/files.h"
#include "core/document/reimport/reimport.h"
#include "core/files/open_project.h"
#include "core/gltf/builder.h"
#include "core/level/adjacency.h"
#include "core/paint/brush/fill.h"
#include "core/paint/brush/stroke.h"
#include "core/paint/decal/decal_layer.h"
#include "core/paint/edits/layer_edits.h"
#include "tests/support/harness.h"

#include <QBuffer>

#include <glm/gtc/matrix_transform.hpp>

#include <numbers>

namespace daub {

namespace {

template <class Pixel>
Pixel pixelAt(const Project& project, glm::dvec3 point, const std::function<TiledImage<Pixel>(const Canvas&)>& image)
{
    const auto canvas = project.paint.canvases.find(faceAt(*project.level, point));
    if (canvas == project.paint.canvases.end())
        return {};
    const FaceMap& map = *canvas->second.map;
    return image(canvas->second).at(glm::clamp(glm::ivec2(map.texelAt(point)), {}, map.frame().size - 1));
}

template <class Pixel>
bool sameTiles(const TiledImage<Pixel>& first, const TiledImage<Pixel>& second)
{
    bool same = first.background() == second.background();
    const auto compare = [&](TileIndex index, const auto&) {
        same = same && first.copyOfTile(index) == second.copyOfTile(index);
    };
    first.forEachTileNotIn(second, compare);
    second.forEachTileNotIn(first, compare);
    return same;
}

} // namespace

Mesh quad(glm::dvec3 corner, glm::dvec3 first, glm::dvec3 second)
{
    const glm::vec2 size(glm::length(first), glm::length(second));
    return {.positions = {corner, corner + first, corner + first + second, corner + second},
            .normals = std::vector<glm::vec3>(4, glm::normalize(glm::cross(first, second))),
            .uvSets = {{{0, size.y}, size, {size.x, 0}, {0, 0}}},
            .indices = {0, 1, 2, 0, 2, 3}};
}

Mesh floorOf(double width, double depth)
{
    return quad({0, 0, depth}, {width, 0, 0}, {0, 0, -depth});
}

Mesh towerOf(double radius, double height, double turns)
{
    constexpr std::uint32_t sides = 24;
    Mesh mesh{.uvSets = {{}}};
    for (std::uint32_t side = 0; side <= sides; ++side) {
        const double angle = 2 * std::numbers::pi * (side % sides) / sides;
        const glm::dvec3 out(std::sin(angle), 0, std::cos(angle));
        for (const double y : {0.0, height}) {
            mesh.positions.emplace_back(out * radius + glm::dvec3(0, y, 0));
            mesh.normals.emplace_back(out);
            mesh.uvSets[0].emplace_back(turns * side / sides, height - y);
        }
        if (const std::uint32_t foot = 2 * side; side < sides)
            mesh.indices.insert(mesh.indices.end(), {foot, foot + 2, foot + 3, foot, foot + 3, foot + 1});
    }
    return mesh;
}

TestLevel::TestLevel()
{
    asset.add("materials", plainMaterial("black", {0, 0, 0, 1}, 0.8));
}

int TestLevel::add(const Mesh& mesh, const glm::dmat4& worldFromObject, int material)
{
    const int index = asset.add("meshes", {{"primitives", Json::array({writePrimitive(asset, mesh, material)})}});
    return addMeshNode(asset, QString("node%1").arg(asset["nodes"].size()), index, worldFromObject);
}

int TestLevel::name(int node, const QString& name)
{
    asset.json["nodes"][node]["name"] = name.toStdString();
    return node;
}

Project TestLevel::project() const
{
    return {std::make_shared<const Level>(asset)};
}

Project projectOf(std::initializer_list<Mesh> meshes)
{
    TestLevel level;
    for (const Mesh& mesh : meshes)
        level.add(mesh);
    return level.project();
}

Project twoFloors()
{
    Document document(projectOf({floorOf(2, 4), quad({2, 0, 4}, {2, 0, 0}, {0, 0, -4})}));
    addLayerTo(document);
    return document.project();
}

QByteArray packZip(const std::vector<ZipEntry>& entries)
{
    std::vector<ZipSource> sources(entries.size());
    std::ranges::transform(entries, sources.begin(), [](const ZipEntry& entry) {
        return ZipSource::of(entry.name, {entry.bytes}, entry.compress);
    });
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    writeZip(sources, file);
    return file.data();
}

std::vector<ZipEntry> releasedProjectParts()
{
    ZipReader file(readFile(releasedProjectPath));
    std::vector<ZipEntry> parts;
    for (const char* name : {"project.json", "level.glb", "voxels.json", "voxels.bin", "textures/0", "textures/1",
                             "textures/2", "masks.bin", "decals.bin"})
        parts.push_back({name, file.read(name), false});
    return parts;
}

Project openShared(const QString& level)
{
    return imported(sharedPath("levels/" + level));
}

Project imported(const QString& path)
{
    Warnings warnings;
    return openProject(path, {}, warnings);
}

Project reimported(const Project& project, const Project& changed)
{
    const Reimport result = carryPaint(project, changed.level);
    return {result.level, {}, result.paint};
}

glm::dmat4 moved(glm::dvec3 offset, glm::dvec3 scale)
{
    return glm::scale(glm::translate(glm::dmat4(1), offset), scale);
}

TexturePtr textureOf(int width, const std::vector<Rgba8>& pixels)
{
    ColorBitmap bitmap({width, int(pixels.size()) / width});
    std::ranges::copy(pixels, bitmap.row(0));
    return makeTexture("test", bitmap);
}

TexturePtr quadrants()
{
    std::vector<Rgba8> pixels(64 * 64);
    for (int index = 0; index < 64 * 64; ++index)
        pixels[index] = std::array{red, green, blue, white}[index / 64 / 32 * 2 + index % 64 / 32];
    return textureOf(64, pixels);
}

bool sameProbes(const std::vector<Probe>& first, const std::vector<Probe>& second)
{
    return std::ranges::equal(first, second, [](Probe one, const Probe& other) {
        one.id = other.id;
        return one == other;
    });
}

SurfacePoint surfaceAt(const Level& level, glm::dvec3 point)
{
    return level.rays().nearest(point, 1e6).value();
}

FaceId faceAt(const Level& level, glm::dvec3 point)
{
    return level.faceOf(surfaceAt(level, point).triangle).value();
}

LayerId addLayerTo(Document& document, Layer layer)
{
    document.edit("add", addLayer(document.paint(), std::move(layer)));
    return document.paint().layers.back().id;
}

void paintLine(Document& document, LayerId layer, const Brush& brush, const std::vector<glm::dvec3>& points)
{
    Stroke stroke(document.level(), document.paint(), layer, brush);
    for (const glm::dvec3& point : points)
        stroke.lineTo(surfaceAt(document.level(), point));
    document.edit("stroke", stroke.finish());
}

void fillAt(Document& document, LayerId layer, glm::dvec3 point, const Flow& flow)
{
    document.edit("fill",
                  fillFaces(document.level(), document.paint(), {faceAt(document.level(), point)}, layer, flow).edit);
}

void stampAt(Document& document, const TexturePtr& image, glm::dvec3 point, const DecalOptions& options)
{
    const Level& level = document.level();
    document.edit("stamp",
                  stampDecal(level, document.paint(), placeDecal(level, surfaceAt(level, point), image, options)));
}

int weightAt(const Project& project, LayerId layer, glm::dvec3 point)
{
    return pixelAt<std::uint8_t>(project, point, [&](const Canvas& canvas) { return canvas.mask(layer); });
}

Rgba8 decalColorAt(const Project& project, glm::dvec3 point)
{
    return pixelAt<Rgba8>(project, point, &Canvas::decalLayer);
}

Rgba8 texelAt(const Level& level, glm::dvec3 point, MapRole role)
{
    const SurfacePoint hit = surfaceAt(level, point);
    const MaterialMap* map = level.material(hit.triangle.surface).map(role);
    if (!map)
        return {};
    const Surface& surface = level.surface(hit.triangle.surface);
    const Triangle3 corners = level.corners(hit.triangle);
    glm::dvec2 uv(0);
    for (int corner = 0; corner < 3; ++corner) {
        const double area =
            glm::length(areaVector({hit.position, corners[(corner + 1) % 3], corners[(corner + 2) % 3]}));
        uv += glm::dvec2(surface.mesh->uv(map->uvSet, surface.vertices(hit.triangle.triangle)[corner])) * area /
              glm::length(areaVector(corners));
    }
    const ColorBitmap& pixels = map->texture->pixels();
    uv = map->transformed(uv);
    const glm::ivec2 texel =
        (map->sampler.wrapU == Wrap::Clamp ? glm::clamp(uv, 0.0, 0.99999) : glm::fract(uv)) * glm::dvec2(pixels.size());
    return pixels.at(texel.x, texel.y);
}

glm::dvec3 mappedNormalAt(const Level& level, glm::dvec3 point)
{
    const SurfacePoint hit = surfaceAt(level, point);
    const Surface& surface = level.surface(hit.triangle.surface);
    const glm::dvec4 tangent = surface.worldTangent(surface.vertices(hit.triangle.triangle)[0]);
    const Rgba8 pixel = texelAt(level, point, MapRole::Normal);
    return glm::dmat3(tangent, glm::cross(hit.normal, glm::dvec3(tangent)) * tangent.w, hit.normal) *
           (glm::dvec3(pixel.r, pixel.g, pixel.b) / 127.5 - 1.0);
}

double openEdgeLength(const Level& level)
{
    std::vector<glm::dvec3> corners;
    for (const Surface& surface : level.surfaces())
        for (std::uint32_t triangle = 0; triangle < surface.mesh->triangleCount(); ++triangle)
            std::ranges::copy(surface.worldTriangle(triangle), std::back_inserter(corners));
    const std::vector<std::uint32_t> welded = weld(corners);
    std::set<std::pair<std::uint32_t, std::uint32_t>> open;
    for (std::size_t corner = 0; corner < welded.size(); ++corner) {
        const std::uint32_t next = welded[corner / 3 * 3 + (corner + 1) % 3];
        if (open.erase({next, welded[corner]}) == 0)
            open.emplace(welded[corner], next);
    }
    double length = 0;
    for (const auto& [from, to] : open)
        length += glm::distance(corners[from], corners[to]);
    return length;
}

std::size_t maskBytes(const Paint& paint)
{
    std::size_t bytes = 0;
    for (const auto& [face, canvas] : paint.canvases)
        for (const auto& [layer, mask] : canvas.masks)
            mask.forEachTile([&](TileIndex, const Mask::Stored& tile) { bytes += tile.span().size(); });
    return bytes;
}

bool samePixels(const Paint& first, const Paint& second)
{
    const auto sameMask = [](const auto& a, const auto& b) {
        return a.first == b.first && sameTiles(a.second, b.second);
    };
    return std::ranges::equal(first.canvases, second.canvases, [&](const auto& a, const auto& b) {
        return a.first == b.first && a.second.map->frame().size == b.second.map->frame().size &&
               std::ranges::equal(a.second.masks, b.second.masks, sameMask) &&
               sameTiles(a.second.decalLayer, b.second.decalLayer);
    });
}

char* toString(Rgba8 pixel)
{
    return QTest::toString(QString("(%1, %2, %3, %4)").arg(pixel.r).arg(pixel.g).arg(pixel.b).arg(pixel.a));
}

} // namespace daub
