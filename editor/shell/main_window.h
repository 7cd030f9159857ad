#pragma once

#include "editor/collision/auditor.h"
#include "editor/collision/walk_mode.h"
#include "editor/files/autosaver.h"
#include "editor/shell/menus.h"
#include "widgets/viewport/viewport.h"

#include <QMainWindow>

namespace daub {

class Banner;

/// Puts the editor together. Its parts do the work.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    Viewport& viewport() { return *m_viewport; }
    ProjectFiles& files() { return m_files; }
    const Auditor& auditor() const { return m_auditor; }

    /// Asks about work that a crash left behind, and says whether some is now open.
    bool offerRecovery();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCentre();
    /// For what the level that has just come in lacks. With nothing to offer, the banner goes.
    void offerRepairs(Banner& banner);
    void addMarkers();
    void addStatusBar();
    void updateTitle();
    void applyPreferences();
    void restoreLastRun();

    Workspace m_workspace;
    Viewport* m_viewport;
    ProjectFiles m_files;
    Reimporter m_reimporter;
    Autosaver m_autosaver;
    Auditor m_auditor;
    WalkMode m_walk;
    ToolBox m_tools;
    Actions m_actions;
};

} // namespace daub
