#pragma once

#include "editor/shell/docks.h"
#include "editor/shell/features.h"
#include "editor/shell/menus.h"
#include "editor/shell/viewport_link.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>

namespace daub {

/// Puts the editor together. Its features do the work.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    Workbench bench() { return {m_workspace, m_tools, *m_viewport, *this, *m_banner, m_menus, m_docks}; }
    Viewport& viewport() { return *m_viewport; }
    Features& features() { return *m_features; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCentre();
    void addCommonPanels();
    void applyPreferences();
    /// Makes the native window anew, which is the only way to give it a new OpenGL context on Windows.
    void renewNativeWindow();

    Workspace m_workspace;
    ToolBox m_tools{m_workspace};
    Viewport* m_viewport = new Viewport(m_workspace.live);
    Banner* m_banner = new Banner;
    Menus m_menus{*this, m_workspace.document};
    Docks m_docks{*this, m_menus.panelsMenu()};
    std::unique_ptr<Features> m_features;
    std::optional<ViewportLink> m_link;
};

} // namespace daub
