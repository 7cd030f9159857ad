#pragma once

#include "core/base/job.h"
#include "core/material/map_names.h"
#include "editor/library/image_use.h"
#include "editor/workspace/image_drag.h"
#include "widgets/controls/form.h"

#include <QComboBox>
#include <QFileSystemWatcher>
#include <QLineEdit>

class QListWidget;
class QToolButton;

namespace daub {

/// Thumbnails of the built-in images, and of those in the user's folders, to drag or to choose.
class LibraryPanel : public Form {
    Q_OBJECT

public:
    LibraryPanel(ImageUse& use, Workspace& workspace);

private:
    QWidget* createShelfRow();
    QWidget* createButtons();
    void addFolder();
    void removeFolder();
    /// Keeps `folders` in the user's settings, and lists them after the built-in shelves.
    void setFolders(const QStringList& folders);
    /// The folder of the shelf that is shown. Empty for a built-in shelf.
    QString shownFolder() const;
    void showShelf();
    void showBuiltinMaterials();
    void showPresets();
    /// Lists the recent projects, and those in the user's folders, to take their layers from.
    void showProjects();
    void addEntry(const MaterialSource& source, const QIcon& icon, const QString& name);
    /// Adds an entry for the layers of a project or of a saved stack.
    void addLayersEntry(const QString& path, const QIcon& icon);
    void showSets(const std::vector<TextureSet>& sets);
    /// Loads the thumbnails one at a time, from `row` on.
    void loadThumbnails(int row);
    void applySearch();
    void useCurrent(void (ImageUse::*use)(const Layer&));

    ImageUse& m_use;
    Workspace& m_workspace;
    const Document& m_document = m_workspace.document;
    Notices& m_notices = m_workspace.notices;
    QStringList m_folders;
    std::vector<TextureSet> m_sets;
    std::vector<MaterialSource> m_sources;                          ///< One for each row of the list.
    std::vector<std::function<QImage(const Progress&)>> m_previews; ///< One for each row whose icon is loaded later.
    QListWidget* m_list;
    QComboBox* m_shelves;
    QLineEdit* m_search = new QLineEdit;
    QToolButton* m_showFolder = nullptr;
    QToolButton* m_removeFolder = nullptr;
    QToolButton* m_asDecal = nullptr;
    QWidget* m_buttons;
    QFileSystemWatcher m_savedLayers;
    Job m_loader;
};

} // namespace daub
