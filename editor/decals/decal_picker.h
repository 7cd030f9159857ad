#pragma once

#include "editor/decals/decal_editor.h"

#include <QWidget>

class QListWidget;

namespace daub {

/// Chooses the image to stamp: a built-in one, one that the project uses, a file, or text.
class DecalPicker : public QWidget {
    Q_OBJECT

public:
    explicit DecalPicker(DecalEditor& editor);

private:
    void offer(const TexturePtr& image);
    void choose(const TexturePtr& image);
    void chooseText();
    void refresh();

    DecalEditor& m_editor;
    QListWidget* m_list;
    std::vector<TexturePtr> m_images;
};

} // namespace daub
