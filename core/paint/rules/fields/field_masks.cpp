#include "core/paint/rules/fields/field_masks.h"

#include "core/base/parallel.h"
#include "core/paint/canvas/mask_nodes.h"

#include <atomic>
#include <bit>
#include <numeric>

namespace daub {

namespace {

Rect texelsOf(const Rect& tiles)
{
    return {tiles.min * tileSide, tiles.max * tileSide};
}

qint64 areaOf(const Rect& tiles)
{
    return qint64(tiles.size().x) * tiles.size().y;
}

/// Splits `tiles` until each piece has a constant weight or is at most `side` long, and calls `visit(tiles, weights)`.
template <class Visit>
void forEachPiece(const Level& level, const FaceMap& map, const Rect& tiles, const Weights& weights, int side,
                  const Visit& visit)
{
    const glm::ivec2 size = tiles.size();
    if (!weights.field || std::max(size.x, size.y) <= side) {
        visit(tiles, weights);
        return;
    }
    const int axis = size.x >= size.y ? 0 : 1;
    std::array halves{tiles, tiles};
    halves[0].max[axis] = halves[1].min[axis] = tiles.min[axis] + int(std::bit_ceil(unsigned(size[axis])) / 2);
    for (const Rect& half : halves)
        if (const Region region(level, map, texelsOf(half)); !region.triangles.empty())
            forEachPiece(level, map, half, weights.within(region), side, visit);
}

float weightInMiddle(const Level& level, TriangleId triangle, const Field& field)
{
    const Weights weights = field.within({level, triangle, interpolate(level.corners(triangle), glm::dvec3(1.0 / 3))});
    if (!weights.field)
        return weights.value;
    Places::Values values;
    values[0] = 1;
    weights.field->evaluate(Places(level, triangle), values);
    return values[0];
}

/// The one weight that a face of a few tiles gets in a coarse preview, taken at its middle. None for a larger face.
std::optional<float> weightOfSmallFace(const Level& level, const FaceWeights& face, double texelsPerMetre)
{
    constexpr double mostTiles = 6;
    if (!face.weights.field)
        return {};
    double squareMetres = 0;
    for (const std::uint32_t triangle : level.triangles(face.face))
        if (squareMetres += glm::length(areaVector(level.corners({face.face.surface, triangle}))) / 2;
            squareMetres * texelsPerMetre * texelsPerMetre >= mostTiles * tileTexels)
            return {};
    return weightInMiddle(level, {face.face.surface, level.largestTriangle(face.face)}, *face.weights.field);
}

struct FaceWork {
    FaceMapPtr map;
    Mask mask;
    int level = coarsestLevel; ///< Shared by all the face's tiles, so that they meet without a seam.
    bool isTooLarge = false;
};

/// A rectangle of tiles: within one chunk, or of any size if their weight is constant.
struct Block {
    FaceWork* face;
    Rect tiles;
    Weights weights;
    std::vector<std::pair<TileIndex, Mask::Stored>> results;
};

/// Returns the constant weight that covers the most area, and removes the blocks that have it.
std::uint8_t takeBackground(std::vector<Block>& blocks)
{
    std::map<std::uint8_t, qint64> areas{{0, 0}};
    for (const Block& block : blocks)
        if (!block.weights.field)
            areas[byteFromUnit(block.weights.value)] += areaOf(block.tiles);
    const std::uint8_t background =
        std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; })->first;
    std::erase_if(blocks, [&](const Block& block) {
        return !block.weights.field && byteFromUnit(block.weights.value) == background;
    });
    return background;
}

class MaskMaker {
public:
    /// Finds the blocks that have any weight.
    MaskMaker(const std::vector<FaceWeights>& faces, const Survey& survey, const Paint& paint, Sharpness sharpness,
              const Progress& progress)
        : m_level(survey.level()), m_faces(faces.size())
    {
        std::vector<std::vector<Block>> blocks(faces.size());
        std::atomic<qint64> tileCount = 0;
        const auto count = [&](qint64 tiles) {
            progress.throwIfCancelled();
            if (tileCount.fetch_add(tiles) + tiles > maxFieldTiles)
                throw TooMuchPaint();
        };
        parallelForBatches(faces.size(), faces.size() / 512 + 1, progress, [&](std::size_t index) {
            const auto& [id, weights] = faces[index];
            FaceWork& face = m_faces[index];
            const std::optional<float> draft =
                sharpness == Sharpness::Coarse ? weightOfSmallFace(m_level, faces[index], paint.settings.texelsPerMetre)
                                               : std::nullopt;
            const Weights own = draft ? Weights{.value = *draft} : weights.within({m_level, id});
            if (draft)
                face.level = 0;
            if (!own.field && byteFromUnit(own.value) == 0)
                return;
            face.map = survey.mapOf(paint, id);
            face.isTooLarge = !face.map && isTooLargeToPaint(m_level, id, paint.settings.texelsPerMetre);
            face.mask = Mask(byteFromUnit(own.value));
            if (!face.map || !own.field)
                return;
            const Rect tiles{{0, 0}, (face.map->frame().size + tileSide - 1) / tileSide};
            const Region region(m_level, *face.map, texelsOf(tiles));
            const Weights root = region.triangles.empty() ? Weights() : weights.within(region);
            face.mask = Mask(byteFromUnit(root.value));
            if (!root.field)
                return;
            face.level = levelWithin(root.field->spacingMetres() * paint.settings.texelsPerMetre);
            forEachPiece(m_level, *face.map, tiles, root, chunkSide, [&](const Rect& piece, const Weights& part) {
                count(part.field ? areaOf(piece) : 0);
                blocks[index].push_back({&face, piece, part});
            });
            face.mask = Mask(takeBackground(blocks[index]));
            for (const Block& block : blocks[index])
                count(block.weights.field ? 0 : areaOf(block.tiles));
        });
        for (std::vector<Block>& own : blocks)
            std::ranges::move(own, std::back_inserter(m_blocks));
    }

    /// The finest level at which the number of nodes stays within maxFieldNodes.
    int affordableLevel(const Progress& progress) const
    {
        std::vector<qint64> tiles(m_blocks.size());
        std::ranges::transform(m_blocks, tiles.begin(),
                               [](const Block& block) { return block.weights.field ? areaOf(block.tiles) : 0; });
        const auto fitsAt = [&](int finest) {
            double nodes = 0;
            for (std::size_t index = 0; index < tiles.size(); ++index)
                nodes += double(tiles[index]) * (tileTexels >> (2 * std::max(m_blocks[index].face->level, finest)));
            return nodes <= maxFieldNodes;
        };
        if (fitsAt(0))
            return 0;
        // Only some tiles of a block need nodes. Of very many blocks, an even sample says how many.
        constexpr std::size_t enoughBlocks = 2000;
        const std::size_t stride = (m_blocks.size() / enoughBlocks) | 1;
        parallelFor(m_blocks.size(), progress, [&](std::size_t index) {
            const Block& block = m_blocks[index];
            tiles[index] = 0;
            if (index % stride == 0)
                forEachPiece(
                    m_level, *block.face->map, block.tiles, block.weights, 1,
                    [&](const Rect&, const Weights& part) { tiles[index] += part.field ? qint64(stride) : 0; });
        });
        int finest = 0;
        while (finest < coarsestLevel && !fitsAt(finest))
            ++finest;
        return finest;
    }

    FieldMasks make(int finestLevel, const Progress& progress)
    {
        parallelFor(m_blocks.size(), progress, [&](std::size_t index) {
            Block& block = m_blocks[index];
            const int level = std::max(block.face->level, finestLevel);
            // Work on a few hundred nodes at a time, to spread the cost of locating them on the face.
            forEachPiece(m_level, *block.face->map, block.tiles, block.weights, 1 << std::max(level - 2, 0),
                         [&](const Rect& tiles, const Weights& weights) { workOut(block, tiles, weights, level); });
        });
        parallelForBatches(m_faces.size(), m_faces.size() / 512 + 1, {}, [&](std::size_t index) {
            FaceWork& face = m_faces[index];
            for (const Block& block : std::ranges::equal_range(m_blocks, &face, {}, &Block::face))
                for (const auto& [place, tile] : block.results)
                    face.mask.setTile(place, tile);
            if (face.map && !hasPaint(*face.map, face.mask))
                face.map = nullptr;
        });

        FieldMasks made;
        for (FaceWork& face : m_faces) {
            if (face.level < finestLevel)
                made.finestLevel = finestLevel;
            made.missesFaces = made.missesFaces || face.isTooLarge;
            if (face.map)
                made.masks.emplace_back(std::move(face.map), std::move(face.mask));
        }
        return made;
    }

private:
    void workOut(Block& block, const Rect& tiles, const Weights& weights, int level) const
    {
        const FaceMap& map = *block.face->map;
        const Mask& mask = block.face->mask;
        const auto addEach = [&](const auto& isSureToBeOnFace, const auto& tileAt) {
            forEachTileIn(texelsOf(tiles), [&](TileIndex index) {
                if (Mask::Stored tile = tileAt(index);
                    tile &&
                    (isSureToBeOnFace(index) || map.triangles().covers(index.texels().box().grown(paintMargin))))
                    block.results.emplace_back(index, std::move(tile));
            });
        };
        if (!weights.field) {
            std::array<std::uint8_t, 4> corners{};
            corners.fill(byteFromUnit(weights.value));
            addEach([](TileIndex) { return false; },
                    [tile = mask.share(corners.data(), coarsestLevel)](TileIndex) { return tile; });
            return;
        }

        const int steps = tileSide >> level;
        // A small face fills only a corner of its tile. The nodes beyond it repeat the last ones on it.
        const glm::ivec2 texelsLeft = map.frame().size - tiles.min * tileSide;
        const glm::ivec2 size = glm::min(tiles.size() * steps, (texelsLeft >> level) + 1) + 1;
        const Places places(m_level, map, nodeGrid({tiles.min.x, tiles.min.y}, level), size);
        if (places.count == 0)
            return;
        Places::Values values;
        std::fill_n(values.begin(), places.count, 1.0F);
        weights.field->evaluate(places, values);

        const auto nodeAt = [&](TileIndex index, glm::ivec2 within) {
            const glm::ivec2 node = glm::min((glm::ivec2(index.x, index.y) - tiles.min) * steps + within, size - 1);
            return node.y * size.x + node.x;
        };
        const auto hasCornerOnFace = [&](TileIndex index) {
            return std::ranges::any_of(
                std::array<glm::ivec2, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                [&](glm::ivec2 corner) { return places.overhangs[nodeAt(index, corner * steps)] == 0; });
        };
        addEach(hasCornerOnFace, [&](TileIndex index) {
            const auto copyTo = [&](std::uint8_t* target, int side) {
                for (int row = 0; row < side; ++row, target += side) {
                    float* last = &values[nodeAt(index, {side - 1, row})];
                    std::uint8_t* rest = std::transform(&values[nodeAt(index, {0, row})], last, target, byteFromUnit);
                    std::fill(rest, target + side, byteFromUnit(*last));
                }
            };
            if (level == 0) {
                Mask::Tile texels;
                copyTo(texels.data(), tileSide);
                return mask.share(texels);
            }
            MaskNodes nodes(level);
            copyTo(nodes.weights.data(), nodes.side());
            return nodes.storedFor(mask, nodes);
        });
    }

    const Level& m_level;
    std::vector<FaceWork> m_faces;
    std::vector<Block> m_blocks; ///< In the order of their faces.
};

} // namespace

FieldMasks masksOf(const std::function<std::vector<FaceWeights>(double)>& weightsFor, const Survey& survey,
                   const Paint& paint, Sharpness sharpness, const Progress& progress)
{
    const double texelMetres = 1 / paint.settings.texelsPerMetre;
    MaskMaker maker(weightsFor(texelMetres), survey, paint, sharpness, progress.part(0, 0.1));
    const int finest = sharpness != Sharpness::Full ? coarsestLevel : maker.affordableLevel(progress.part(0.1, 0.3));
    if (finest == 0 || sharpness != Sharpness::Full)
        return maker.make(finest, progress.part(0.3, 1));
    // A fade that falls between two nodes would show them as steps.
    return MaskMaker(weightsFor(2 * texelMetres * (1 << finest)), survey, paint, sharpness, progress.part(0.3, 0.4))
        .make(finest, progress.part(0.4, 1));
}

} // namespace daub
