#include "editor/decals/decals_feature.h"

#include "core/paint/decal/decal_edits.h"
#include "core/paint/edits/texture_replacement.h"
#include "editor/decals/decals_panel.h"
#include "editor/workspace/remembered.h"
#include "editor/workspace/view_menu.h"
#include "widgets/controls/thumbnail.h"

namespace daub {

DecalsFeature::DecalsFeature(const Workbench& bench)
    : m_tools(bench.tools), m_editor(bench.workspace), m_stampTool(m_tools.add(makeDecalTool(m_editor))),
      m_panel(new DecalsPanel(m_editor, bench.viewport)),
      m_editTool(m_tools.add(
          makeEditDecalTool(m_editor),
          bench.panels.add("decalsPanel", Tr::tr("Decals"), Qt::RightDockWidgetArea, m_panel, Activity::Painting)))
{
    QObject::connect(m_panel, &DecalsPanel::decalClicked, &m_tools, [this] { m_tools.switchTo(m_editTool); });
    offerOnLevel(bench, [this](QMenu& menu, const SurfacePoint& point) { addDecalEntry(menu, point); });
    remember(
        m_editor.settings, "decal/width", [](auto& s) -> auto& { return s.options.widthMetres; }, Decal::minSideMetres,
        Decal::maxSideMetres);
    remember(m_editor.settings, "decal/opacity", [](auto& s) -> auto& { return s.options.opacity; });
    QObject::connect(&m_tools, &ToolBox::activated, m_panel,
                     [this] { m_panel->setTakesKeys(&m_tools.active() == &m_editTool); });
    m_tools.refreshOn(m_editor.settings);
    m_tools.refreshOn(m_editor.selection);
    bench.workspace.document.onChange(ProjectPart::Decals | ProjectPart::Layers | ProjectPart::Paths,
                                      &m_editor.settings, [this](const Change& change) {
                                          if (change.reloadedTexture &&
                                              isOlderVersion(m_editor.settings->image, *change.reloadedTexture))
                                              setImage(change.reloadedTexture);
                                      });
}

void DecalsFeature::useImage(const TexturePtr& image, const TexturePtr& normalMap, NormalFormat format)
{
    m_editor.settings.change([&](DecalSettings& settings) {
        settings.image = image;
        settings.options.finish = {.normalMap = normalMap, .normalFormat = format};
        settings.options.text.reset();
    });
    m_tools.switchTo(m_stampTool);
}

void DecalsFeature::stampAt(const SurfacePoint& point)
{
    m_editor.stampAt(point);
    m_tools.choose(m_editTool);
}

void DecalsFeature::addDecalEntry(QMenu& menu, const SurfacePoint& point)
{
    const std::vector<Decal>& decals = m_editor.workspace.paint().decals;
    const std::optional<std::size_t> index = decalAt(m_editor.workspace.document.level(), decals, point);
    if (!index || m_tools.active().activity() != Activity::Painting)
        return;
    const TexturePtr& image = decals[*index].image;
    menu.addAction(thumbnail(image), Tr::tr("Edit the Decal \"%1\"").arg(nameInMenu(image->name)), [this, index] {
        m_editor.selection.choose(index);
        m_tools.choose(m_editTool);
    });
}

void DecalsFeature::setImage(const TexturePtr& image)
{
    m_editor.settings.change([&](DecalSettings& settings) { settings.image = image; });
}

} // namespace daub
