#pragma once

#include <QMenu>

namespace daub {

class ProjectFiles;

/// Lists the earlier saves of the open project, and opens the one that is chosen.
class BackupsMenu : public QMenu {
    Q_OBJECT

public:
    BackupsMenu(ProjectFiles& files, QWidget* parent);

private:
    void rebuild();

    ProjectFiles& m_files;
};

} // namespace daub
