#include "core/collision/voxels/voxel_file.h"

#include "core/base/io/file_kinds.h"
#include "core/base/io/file_pair.h"
#include "core/base/io/files.h"
#include "core/base/json.h"
#include "core/base/version.h"

#include <QFileInfo>
#include <QVersionNumber>
#include <QtEndian>

#include <nlohmann/json.hpp>

namespace daub {

namespace {

struct Header {
    QString version;
    Octree tree; ///< Only the grid and the depth; no nodes yet.
    qsizetype nodes = 0;
    qsizetype leafWords = 0;
    QByteArray text;
};

VoxelGrid readGrid(const JsonField& root)
{
    const JsonField bounds = root["gridBounds"];
    VoxelGrid grid{bounds["min"].vector<3>(-1e9, 1e9),
                   root["voxelResolution"].number(VoxelGrid::minVoxelSize, VoxelGrid::maxVoxelSize)};
    const glm::dvec3 blocks = glm::round((bounds["max"].vector<3>() - grid.min) / (blockSide * grid.voxelSize));
    if (blocks != glm::clamp(blocks, 0.0, double(VoxelGrid::maxBlocksPerAxis)))
        bounds.fail(Tr::tr("must span from 0 to %1 voxels on each axis").arg(VoxelGrid::maxBlocksPerAxis * blockSide));
    grid.blocks = blocks;
    return grid;
}

Header readHeader(const QByteArray& bytes)
{
    const Json json = parseJson(bytes);
    const JsonField root(json);
    const QString version = root["version"].text("1.0");
    if (const int major = QVersionNumber::fromString(version).majorVersion(); major != 1)
        throw Error((major > 1 ? Tr::tr("the voxel format version %1 is newer than the 1.x that Daub reads")
                               : Tr::tr("\"%1\" is not a known voxel format version"))
                        .arg(version));
    if (const std::int64_t leafSize = root["leafSize"].integer(0, 1 << 30); leafSize != blockSide)
        throw Error(Tr::tr("its leaf size is %1, and only 4 can be read").arg(leafSize));
    return {version,
            {readGrid(root), int(root["treeDepth"].integer(0, Octree::maxDepth))},
            root["nodeCount"].integer(0, Octree::maxNodes),
            root["leafDataCount"].integer(0, 2 * Octree::maxNodes),
            bytes};
}

VoxelFile withData(Header header, const QByteArray& data)
{
    if (const qsizetype needed = (header.nodes + header.leafWords) * 4; data.size() != needed)
        throw Error((data.size() < needed ? Tr::tr("the file is truncated: it has %1 of its %2 bytes")
                                          : Tr::tr("the file has %1 bytes, and its .json describes %2"))
                        .arg(data.size())
                        .arg(needed));
    header.tree.nodes.resize(header.nodes);
    header.tree.mixedBlocks.resize(header.leafWords / 2);
    if (header.nodes > 0)
        qFromLittleEndian<quint32>(data.constData(), header.nodes, header.tree.nodes.data());
    if (header.leafWords > 1)
        qFromLittleEndian<quint64>(data.constData() + header.nodes * 4, header.leafWords / 2,
                                   header.tree.mixedBlocks.data());
    return {std::make_shared<const VoxelOccupancy>(std::move(header.tree)), header.version, header.text};
}

/// `path` with another last suffix, in the same case.
QString sibling(const QString& path, const QString& suffix)
{
    const QString own = QFileInfo(path).suffix();
    return own.toLower() == suffix ? path : path.chopped(own.size()) + (own.isUpper() ? suffix.toUpper() : suffix);
}

Json headerOf(const VoxelFile& file)
{
    return file.header.isEmpty() ? Json::object() : parseJson(file.header);
}

/// Null if the header has no such field in its "asset", where other programs may put anything.
Json assetField(const VoxelFile& file, const char* name)
{
    const Json asset = headerOf(file).value("asset", Json());
    return asset.is_object() ? asset.value(name, Json()) : Json();
}

FilePair pairAt(const QString& path)
{
    return {voxelHeaderPath(path), voxelDataPath(path)};
}

} // namespace

bool VoxelFile::isInSplatSpace() const
{
    return QVersionNumber::fromString(version).minorVersion() == 0;
}

bool VoxelFile::hasSameVoxelsAs(const VoxelFile& other) const
{
    return voxels && other.voxels && version == other.version && voxels->baseTree() == other.voxels->baseTree();
}

bool VoxelFile::wasWrittenByDaub() const
{
    const Json generator = assetField(*this, "generator");
    return header.isEmpty() || (generator.is_string() && generator.get<std::string>().starts_with("Daub "));
}

QStringList VoxelFile::excludedNames() const
{
    QStringList names;
    for (const Json& name : assetField(*this, "excluded"))
        if (name.is_string())
            names << QString::fromStdString(name.get<std::string>());
    return names;
}

void VoxelFile::setExcludedNames(const QStringList& names)
{
    Json list;
    for (const QString& name : names)
        list.push_back(name.toStdString());
    Json json = headerOf(*this);
    json.merge_patch({{"asset", {{"generator", "Daub " + daub::version().toStdString()}, {"excluded", list}}}});
    header = dumpJson(json);
}

QString voxelHeaderPath(const QString& path)
{
    return sibling(path, "json");
}

QString voxelDataPath(const QString& path)
{
    return sibling(path, "bin");
}

VoxelFile loadVoxels(const QString& path)
{
    if (kindOf(path) != FileKind::Voxels)
        throw Error(Tr::tr("voxels are read from a .voxel.json or a .voxel.bin file"), path);
    pairAt(path).finishInterruptedWrite();
    Header header = aboutFile(voxelHeaderPath(path), [&] { return readHeader(readFile(voxelHeaderPath(path))); });
    return aboutFile(voxelDataPath(path), [&] { return withData(header, readFile(voxelDataPath(path))); });
}

void saveVoxels(const VoxelFile& file, const QString& path)
{
    const VoxelBytes bytes = aboutFile(path, [&] { return encodeVoxels(file); });
    pairAt(path).write(bytes.header, bytes.data);
}

VoxelBytes encodeVoxels(const VoxelFile& file)
{
    const Octree tree = file.voxels->toOctree(file.voxels->allBlocks());
    const Json bounds = {{"min", components(file.voxels->bounds().min)},
                         {"max", components(file.voxels->bounds().max)}};
    Json header = headerOf(file);
    header.emplace("sceneBounds", bounds);
    header.merge_patch(
        {{"version", file.version.toStdString()},
         {"asset", {{"generator", "Daub " + version().toStdString()}}},
         {"gridBounds", bounds},
         {"voxelResolution", tree.grid.voxelSize},
         {"leafSize", blockSide},
         {"treeDepth", tree.depth},
         {"numInteriorNodes",
          std::ranges::count_if(tree.nodes, [](OctreeNode node) { return !node.isSolid() && !node.isMixed(); })},
         {"numMixedLeaves", tree.mixedBlocks.size()},
         {"nodeCount", tree.nodes.size()},
         {"leafDataCount", tree.mixedBlocks.size() * 2}});

    const qsizetype nodes = std::ssize(tree.nodes);
    QByteArray data(nodes * 4 + std::ssize(tree.mixedBlocks) * 8, '\0');
    if (nodes > 0)
        qToLittleEndian<quint32>(tree.nodes.data(), nodes, data.data());
    if (!tree.mixedBlocks.empty())
        qToLittleEndian<quint64>(tree.mixedBlocks.data(), std::ssize(tree.mixedBlocks), data.data() + nodes * 4);
    return {dumpJson(header, 2), data};
}

VoxelFile decodeVoxels(const VoxelBytes& bytes)
{
    return withData(readHeader(bytes.header), bytes.data);
}

} // namespace daub
