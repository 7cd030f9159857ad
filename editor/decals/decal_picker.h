#pragma once

#include "editor/workspace/workspace.h"

#include <QWidget>

class QListWidget;

namespace daub {

/// Chooses the image to stamp: a built-in one, one that the project uses, or a file.
class DecalPicker : public QWidget {
    Q_OBJECT

public:
    explicit DecalPicker(Workspace& workspace);

private:
    void offer(const TexturePtr& image);
    void choose(const TexturePtr& image);
    void refresh();

    Workspace& m_workspace;
    QListWidget* m_list;
    std::vector<TexturePtr> m_images;
};

} // namespace daub
