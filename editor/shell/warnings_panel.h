#pragma once

#include "editor/workspace/workspace.h"

#include <QWidget>

class QListWidget;

namespace daub {

/// Collects the workspace's warnings, each once, until they are cleared or another project is opened.
class WarningsPanel : public QWidget {
    Q_OBJECT

public:
    explicit WarningsPanel(Workspace& workspace);

    QSize sizeHint() const override { return {400, 96}; }

Q_SIGNALS:
    void countChanged(int count);

private:
    void add(const Warnings& warnings);
    void clear();

    QListWidget* m_list;
};

} // namespace daub
