#include "core/material/texture_sets.h"

#include "core/base/io/file_kinds.h"
#include "core/base/io/files.h"
#include "core/base/io/zip.h"
#include "core/base/parallel.h"
#include "core/material/layer_file.h"
#include "core/material/packed_maps.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <Qt>

namespace daub {

namespace {

using MapLoader = std::function<TexturePtr(const QString& path)>;

QStringList filesIn(const QString& folder, QDirIterator::IteratorFlags depth, const Progress& progress)
{
    QStringList paths;
    for (QDirIterator file(folder, QDir::Files, depth); file.hasNext() && paths.size() < maxFolderFiles;) {
        progress.throwIfCancelled();
        paths << file.next();
    }
    return paths;
}

/// Where several files do the same job, keeps only the best.
void dropSpares(std::map<MapKind, QString>& files)
{
    using enum MapKind;
    files.erase(Preview);
    for (const auto& [better, spare] : {std::pair(NormalGl, NormalDx),
                                        {NormalGl, Normal},
                                        {NormalDx, Normal},
                                        {Roughness, Gloss},
                                        {Height, Depth},
                                        {Height, Bump},
                                        {Depth, Bump},
                                        {OcclusionRoughnessHeight, Bump}})
        if (files.contains(better))
            files.erase(spare);
}

bool hasColors(const ColorBitmap& image)
{
    // Some heights are stored in red alone.
    return std::ranges::any_of(image.pixels(), [](Rgba8 pixel) { return std::abs(pixel.g - pixel.b) > 16; });
}

TexturePtr withOpacity(const TexturePtr& color, const TexturePtr& opacity)
{
    ColorBitmap pixels = color ? color->copyOfPixels() : ColorBitmap(opacity->size(), {255, 255, 255, 255});
    const GrayBitmap alpha = valuesOf({opacity}, pixels.size());
    for (Rgba8* pixel = pixels.row(0); const std::uint8_t value : alpha.pixels())
        (pixel++)->a = value;
    return makeTexture(color ? color->name + " + " + opacity->name : opacity->name, std::move(pixels));
}

/// Puts an image into the layer's maps for `kind`. Separate maps come later in MapKind, so override packed channels.
void assign(Layer& layer, MapKind kind, const TexturePtr& image)
{
    using enum MapKind;
    switch (kind) {
    case ColorAndHeight:
        layer.alphaIs = AlphaMeaning::Height;
        [[fallthrough]];
    case Color:
        layer.texture = image;
        break;
    case NormalAndRoughness:
        layer.roughnessMap = {image, 3};
        [[fallthrough]];
    case NormalGl:
        layer.normalMap = image;
        break;
    case NormalDx:
    case Normal:
        layer.normalMap = image;
        layer.normalFormat = kind == Normal ? likelyFormatOf(asData(image)->copyOfPixels()) : NormalFormat::DirectX;
        break;
    case Packed:
        layer.occlusionMap = {image, 0};
        layer.roughnessMap = {image, 1};
        layer.metallicMap = {image, 2};
        break;
    case OcclusionRoughnessHeight:
        layer.occlusionMap = {image, 0};
        layer.roughnessMap = {image, 1};
        layer.heightMap = {image, 2};
        break;
    case RoughnessMetalOcclusion:
    case MetalRoughnessOcclusion:
        layer.roughnessMap = {image, kind == RoughnessMetalOcclusion ? 0 : 1};
        layer.metallicMap = {image, kind == RoughnessMetalOcclusion ? 1 : 0};
        layer.occlusionMap = {image, 2};
        break;
    case GltfMetalAndRoughness:
        layer.roughnessMap = {image, 1};
        layer.metallicMap = {image, 2};
        break;
    case UnityMask:
        layer.occlusionMap = {image, 1};
        [[fallthrough]];
    case MetalAndGloss:
        layer.roughnessMap = {image, 3, true};
        [[fallthrough]];
    case Metal:
        layer.metallicMap = {image};
        break;
    case Roughness:
    case Gloss:
        layer.roughnessMap = {image, 0, kind == Gloss};
        break;
    case Occlusion:
        layer.occlusionMap = {image};
        break;
    case Bump:
    case Height:
    case Depth:
        layer.heightMap = {image, 0, kind == Depth};
        break;
    case Opacity:
        layer.texture = withOpacity(layer.texture, image);
        break;
    case Emission:
        layer.setEmissionMap(image);
        break;
    case Unnamed:
    case Preview:
    case Unused:
        break;
    }
}

Layer materialOf(TextureSet set, const MapLoader& load, Warnings& warnings, const Progress& progress)
{
    dropSpares(set.files);
    if (const auto unused = set.files.extract(MapKind::Unused)) {
        if (set.files.empty())
            throw Error(Tr::tr("by its name this is a kind of map that a layer has no use for"), unused.mapped());
        set.strangers.prepend(unused.mapped());
    }
    const std::vector<std::pair<MapKind, QString>> files(set.files.begin(), set.files.end());
    std::vector<TexturePtr> images(files.size());
    std::vector<std::optional<Error>> problems(files.size());
    parallelFor(files.size(), progress, [&](std::size_t index) {
        try {
            images[index] = load(files[index].second);
        } catch (const Error& error) {
            problems[index] = error;
        }
    });
    if (std::ranges::count(images, nullptr) == std::ssize(images))
        throw Error(problems.front()->cause(), problems.front()->file());

    // Heights are grey, so a lone "grass_height" that has colours is a picture with its heights in alpha.
    if (files.size() == 1 && files.front().first == MapKind::Height && hasColors(images.front()->copyOfPixels()))
        return {.name = QFileInfo(files.front().second).completeBaseName(), .texture = images.front()};

    Layer layer{.name = set.name};
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (images[index])
            assign(layer, files[index].first, images[index]);
        else
            warnings << Tr::tr("A map is left out: %1.").arg(problems[index]->message());
    }
    if (!set.hasColor())
        warnings << Tr::tr("The set \"%1\" has no colour map, so the layer is its tint.").arg(set.name);
    for (const QString& path : set.strangers)
        warnings << Tr::tr(
                        "\"%1\" is left out of the set \"%2\": a layer has no use for it, or has such a map already.")
                        .arg(QFileInfo(path).fileName(), set.name);
    layer.roughness = layer.roughnessMap.image ? 1 : layer.roughness;
    layer.metallic = layer.metallicMap.image ? 1 : 0;
    return layer;
}

TextureSet fullestSetOf(const QStringList& paths, const QString& place, Warnings& warnings)
{
    const std::vector<TextureSet> sets = groupIntoSets(imagesAmong(paths));
    if (sets.empty())
        throw Error(Tr::tr("there is no image in it"), place);
    TextureSet fullest =
        std::ranges::max(sets, {}, [](const TextureSet& set) { return std::pair(set.files.size(), set.hasColor()); });
    if (fullest.name.isEmpty())
        fullest.name = QFileInfo(place).completeBaseName();
    QStringList others;
    for (const TextureSet& set : sets)
        if (const QString& first = set.files.begin()->second;
            !fullest.holds(first) && !fullest.strangers.contains(first))
            others << set.name;
    if (!others.isEmpty())
        warnings << Tr::tr("\"%1\" holds more than the set \"%2\". These are left out: %3.")
                        .arg(QFileInfo(place).fileName(), fullest.name, firstFew(others));
    return fullest;
}

Layer materialInZip(const QString& path, Warnings& warnings, const Progress& progress)
{
    ZipReader zip(readFile(path));
    const auto load = [&](const QString& name) {
        return aboutFile(name, [&] {
            const QByteArray bytes = zip.read(name);
            checkImageIsWhole(bytes);
            return decodeTexture(QFileInfo(name).fileName(), bytes, {}, Orientation::Upright);
        });
    };
    return materialOf(fullestSetOf(zip.names(), path, warnings), load, warnings, progress);
}

} // namespace

QStringList imagesAmong(QStringList paths)
{
    paths.removeIf([](const QString& path) {
        return QFileInfo(path).fileName().startsWith("._") || kindOf(path) != FileKind::Image;
    });
    return paths;
}

std::vector<TextureSet> findTextureSets(const QString& folder, const Progress& progress)
{
    const QStringList paths = filesIn(folder, QDirIterator::Subdirectories, progress);
    std::vector<TextureSet> sets = groupIntoSets(imagesAmong(paths));
    for (const QString& path : paths)
        if (path.endsWith(".zip", Qt::CaseInsensitive) || path.endsWith(".daublayer", Qt::CaseInsensitive))
            sets.push_back({QFileInfo(path).completeBaseName(), {{MapKind::Color, path}}});
    return sets;
}

Layer loadMaterial(const QString& path, Warnings& warnings, const Progress& progress)
{
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const MapLoader load = [](const QString& image) { return loadTexture(image); };
    if (file.isDir())
        return materialOf(
            fullestSetOf(filesIn(file.filePath(), QDirIterator::Subdirectories, progress), path, warnings), load,
            warnings, progress);
    if (kindOf(path) == FileKind::Layer)
        return loadLayer(path);
    if (kindOf(path) == FileKind::ImageArchive)
        return aboutFile(path, [&] { return materialInZip(path, warnings, progress); });
    for (const TextureSet& set :
         groupIntoSets(imagesAmong(filesIn(file.path(), QDirIterator::NoIteratorFlags, progress)), file.filePath()))
        if (set.holds(file.filePath()))
            return materialOf(set, load, warnings, progress);
    return {.name = file.completeBaseName(), .texture = loadTexture(path)};
}

Layer withMaterial(const Layer& layer, const Layer& material)
{
    if (material.isWhole()) {
        Layer whole = material;
        std::tie(whole.id, whole.name, whole.isHidden, whole.isLocked, whole.liesOverDecals) =
            std::tie(layer.id, layer.name, layer.isHidden, layer.isLocked, layer.liesOverDecals);
        return whole;
    }
    Layer result = layer;
    result.setEmissionMap(material.emissionMap);
    result = withMapsOf(result, material);
    // A flat layer's colour was all of its look, and would only darken a texture.
    if (!layer.texture && material.texture)
        result.color = material.color;
    // A factor is 1 only for the sake of its map, so it is replaced whenever a map is added or removed.
    if (material.roughnessMap.image || layer.roughnessMap.image)
        result.roughness = material.roughness;
    if (material.metallicMap.image || layer.metallicMap.image)
        result.metallic = material.metallic;
    return result;
}

NormalFormat likelyFormatOf(const ColorBitmap& normals)
{
    std::int64_t agreement = 0;
    for (int y = 1; y + 1 < normals.height(); ++y)
        for (int x = 1; x + 1 < normals.width(); ++x)
            agreement += std::int64_t(normals.at(x, y - 1).r - normals.at(x, y + 1).r) *
                         (normals.at(x + 1, y).g - normals.at(x - 1, y).g);
    return agreement < 0 ? NormalFormat::DirectX : NormalFormat::OpenGl;
}

} // namespace daub
