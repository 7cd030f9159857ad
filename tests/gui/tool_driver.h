#pragma once

#include "editor/decals/decals_feature.h"
#include "editor/painting/painting_feature.h"
#include "editor/paths/paths_feature.h"
#include "tests/gui/widget_driver.h"
#include "tests/support/scenes.h"

namespace daub {

/// The painting and decal tools with their options, but no window and no OpenGL. The pointer goes straight to them.
class ToolDriver : public WidgetDriver, ActionHost, PanelHost {
public:
    /// Looks straight down on the project from 6 m above its centre.
    explicit ToolDriver(const Project& project);

    Document& document() { return workspace.document; }
    const Project& project() const { return workspace.document.project(); }
    const Paint& paint() const { return workspace.paint(); }
    /// The active layer's weight at `point`.
    int weightAt(glm::dvec3 point) const { return daub::weightAt(project(), workspace.activeLayer.id(), point); }

    template <class Widget = QWidget>
    Widget& find(const char* id) const
    {
        return WidgetDriver::find<Widget>(m_forms, id);
    }

    void hover(glm::dvec3 point) { tools.move(pointerAt(point)); }
    void drag(const std::vector<glm::dvec3>& points, Qt::KeyboardModifiers modifiers = {});
    /// Presses a key: the shortcut of a tool or an action, or else a key for the active tool.
    void press(Qt::Key key);
    void stampWith(const TexturePtr& image) { m_decals.useImage(image); }
    Pointer pointerAt(glm::dvec3 point, Qt::KeyboardModifiers modifiers = {}) const;

    Workspace workspace;
    ToolBox tools{workspace};
    View view{.size = {720, 640}};

private:
    QAction* add(const ActionInfo& info, const std::function<void()>& run) override;
    void addSubmenu(MenuSection /*section*/, QMenu* /*menu*/) override {}
    QWidget* add(const char* id, const QString& title, Qt::DockWidgetArea area, QWidget* content,
                 std::optional<Activity> activity) override;

    Viewport m_viewport{workspace.live};
    Banner m_banner;
    QWidget m_forms;
    Workbench m_bench{workspace, tools, m_viewport, m_forms, m_banner, *this, *this};
    PaintingFeature m_painting{m_bench};
    PathsFeature m_paths{m_bench};
    DecalsFeature m_decals{m_bench};
};

} // namespace daub
