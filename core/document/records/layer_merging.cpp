#include "core/document/records/layer_merging.h"

#include "core/paint/edits/layer_edits.h"

namespace daub {

namespace {

Layer withTiling(Layer layer, Tiling tiling)
{
    layer.tiling = tiling;
    return layer;
}

} // namespace
void restoreAutoTiling(std::vector<LooseCanvas>& canvases)
{
    std::vector<Layer> needExplicit;
    for (const LooseCanvas& loose : canvases) {
        const FaceMap& map = *loose.canvas.map;
        for (const auto& [layer, mask] : loose.entries)
            if (map.projectionOf(layer) != map.projectionOf(withTiling(layer, Tiling::Auto)) &&
                std::ranges::count(needExplicit, withTiling(layer, Tiling::Auto)) == 0)
                needExplicit.push_back(withTiling(layer, Tiling::Auto));
    }
    for (LooseCanvas& loose : canvases)
        for (auto& [layer, mask] : loose.entries)
            if (std::ranges::count(needExplicit, withTiling(layer, Tiling::Auto)) == 0)
                layer.tiling = Tiling::Auto;
}

namespace {

/// Layers, and which must lie under which.
class LayerOrder {
public:
    /// Finds or adds a layer equal to `layer` that can lie over `below`, records that order, and returns its index.
    std::size_t place(const Layer& layer, std::optional<std::size_t> below)
    {
        std::vector<std::size_t> taken;
        if (below) {
            std::vector<bool> seen(m_layers.size());
            collect(*below, seen, taken);
        }
        std::size_t index = 0;
        while (index < m_layers.size() && (m_layers[index] != layer || std::ranges::count(taken, index) > 0))
            ++index;
        if (index == m_layers.size()) {
            m_layers.push_back(layer);
            m_under.emplace_back();
        }
        if (below)
            m_under[index].insert(*below);
        return index;
    }

    /// The layers, lowest first, each with its index plus one as its id.
    std::vector<Layer> sorted() const
    {
        std::vector<bool> seen(m_layers.size());
        std::vector<std::size_t> order;
        for (std::size_t index = 0; index < m_layers.size(); ++index)
            collect(index, seen, order);
        Paint paint;
        for (const std::size_t index : order) {
            Layer layer = m_layers[index];
            layer.id = {std::uint32_t(index + 1)};
            layer.name = unusedName(paint.layers, layer.name);
            paint.layers.push_back(std::move(layer));
        }
        return std::move(paint.layers);
    }

private:
    /// Appends all that lies under `index`, and then that layer.
    void collect(std::size_t index, std::vector<bool>& seen, std::vector<std::size_t>& order) const
    {
        if (seen[index])
            return;
        seen[index] = true;
        for (const std::size_t under : m_under[index])
            collect(under, seen, order);
        order.push_back(index);
    }

    std::vector<Layer> m_layers;
    std::vector<std::set<std::size_t>> m_under;
};

} // namespace

Paint mergeLayers(std::vector<LooseCanvas> canvases)
{
    LayerOrder order;
    Paint paint;
    for (auto& [canvas, entries] : canvases) {
        std::optional<std::size_t> below;
        for (auto& [layer, mask] : entries) {
            below = order.place(layer, below);
            canvas.setMask({std::uint32_t(*below + 1)}, std::move(mask));
        }
        if (const FaceId face = canvas.map->face(); !canvas.isBlank())
            paint.canvases[face] = std::move(canvas);
    }
    paint.layers = order.sorted();
    return paint;
}

} // namespace daub
