#pragma once

#include "editor/workspace/image_drag.h"
#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"

#include <thread>

class QListWidget;
class QToolButton;

namespace daub {

/// Thumbnails of the built-in images, and of those in the user's folders, to drag or to choose.
class LibraryPanel : public Form {
    Q_OBJECT

public:
    explicit LibraryPanel(Workspace& workspace);

private:
    QWidget* createShelfRow();
    QWidget* createButtons();
    void addFolder();
    void removeFolder();
    /// Keeps `folders` in the user's settings, and lists them after the built-in shelves.
    void setFolders(const QStringList& folders);
    void showShelf();
    void loadThumbnails();
    void useCurrent(void (*use)(Workspace&, const TexturePtr&));

    Workspace& m_workspace;
    QStringList m_folders;
    std::vector<LibraryImage> m_images; ///< One for each row of the list.
    QListWidget* m_list;
    QComboBox* m_shelves;
    QToolButton* m_removeFolder = nullptr;
    QWidget* m_buttons;
    std::jthread m_thumbnailer;
};

} // namespace daub
