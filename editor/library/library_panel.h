#pragma once

#include "core/base/job.h"
#include "editor/library/image_use.h"
#include "editor/workspace/image_drag.h"
#include "widgets/controls/form.h"

#include <QComboBox>

class QListWidget;
class QToolButton;

namespace daub {

/// Thumbnails of the built-in images, and of those in the user's folders, to drag or to choose.
class LibraryPanel : public Form {
    Q_OBJECT

public:
    LibraryPanel(ImageUse& use, Notices& notices);

private:
    QWidget* createShelfRow();
    QWidget* createButtons();
    void addFolder();
    void removeFolder();
    /// Keeps `folders` in the user's settings, and lists them after the built-in shelves.
    void setFolders(const QStringList& folders);
    void showShelf();
    /// One after the other, from `row` on.
    void loadThumbnails(int row);
    void useCurrent(void (ImageUse::*use)(const TexturePtr&));

    ImageUse& m_use;
    Notices& m_notices;
    QStringList m_folders;
    std::vector<LibraryImage> m_images; ///< One for each row of the list.
    QListWidget* m_list;
    QComboBox* m_shelves;
    QToolButton* m_removeFolder = nullptr;
    QWidget* m_buttons;
    Job m_thumbnailer;
};

} // namespace daub
