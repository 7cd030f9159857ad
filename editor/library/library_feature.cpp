#include "editor/library/library_feature.h"

#include "editor/library/library_panel.h"

namespace daub {

LibraryFeature::LibraryFeature(const Workbench& bench, PaintingFeature& painting, DecalsFeature& decals)
    : m_use(bench.workspace, painting, decals)
{
    bench.panels.add("libraryPanel", Tr::tr("Library"), Qt::LeftDockWidgetArea,
                     new LibraryPanel(m_use, bench.workspace), Activity::Painting);
    acceptImageDrops(bench.viewport, [this, bench](const Layer& material, QPointF pixel) {
        bench.tools.attempt(
            [&] { m_use.dropOnLevel(material, bench.viewport.view().rayThrough({pixel.x(), pixel.y()})); });
    });
}

} // namespace daub
