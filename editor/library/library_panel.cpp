#include "editor/library/library_panel.h"

#include "core/base/io/file_kinds.h"
#include "core/material/texture_sets.h"
#include "core/sample/builtin_decals.h"
#include "core/sample/builtin_textures.h"
#include "core/sample/made_on_first_use.h"
#include "core/sample/presets.h"
#include "editor/files/recent_files.h"
#include "editor/library/image_use.h"
#include "editor/workspace/layer_sources.h"
#include "editor/workspace/materials.h"
#include "widgets/controls/panel_buttons.h"
#include "widgets/controls/thumbnail.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLayout>
#include <QListWidget>
#include <QSettings>
#include <QToolButton>
#include <QUrl>

namespace daub {

namespace {

enum Shelf { Textures, Decals, Presets, SavedLayers, Projects, FirstFolder };

constexpr int holdsLayersRole = Qt::UserRole;

class ImageList : public QListWidget {
public:
    explicit ImageList(const std::vector<MaterialSource>& images) : m_sources(images)
    {
        setResizeMode(Adjust);
        setTextElideMode(Qt::ElideMiddle);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    /// A grid suits names of one word, and rows suit longer ones.
    void arrange(bool isGrid)
    {
        setViewMode(isGrid ? IconMode : ListMode);
        setMovement(Static);
        setIconSize(isGrid ? QSize(48, 48) : QSize(32, 32));
        setGridSize(isGrid ? QSize(70, 74) : QSize());
        setDragDropMode(DragOnly);
    }

protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override
    {
        return makeImageDrag(m_sources[row(items.front())]);
    }

private:
    const std::vector<MaterialSource>& m_sources;
};

} // namespace

LibraryPanel::LibraryPanel(ImageUse& use, Workspace& workspace)
    : m_use(use), m_workspace(workspace), m_list(new ImageList(m_sources)), m_shelves(new QComboBox),
      m_buttons(createButtons())
{
    m_list->setObjectName("library");
    m_list->setAccessibleName(tr("Images"));
    addWide(createShelfRow());
    m_search->setObjectName("librarySearch");
    m_search->setAccessibleName(tr("Search the library"));
    m_search->setPlaceholderText(tr("Search"));
    auto* searchRow = new PanelButtons;
    searchRow->layout()->addWidget(m_search);
    searchRow->layout()->addWidget(m_buttons);
    addWide(searchRow);
    addWide(m_list, 1);
    setMinimumHeight(190);
    connect(m_search, &QLineEdit::textChanged, this, &LibraryPanel::applySearch);

    connect(m_shelves, &QComboBox::currentIndexChanged, this, &LibraryPanel::showShelf);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_buttons->setEnabled(row >= 0);
        m_asDecal->setEnabled(row >= 0 && !m_list->item(row)->data(holdsLayersRole).toBool());
    });
    connect(m_list, &QListWidget::activated, this, [this] { useCurrent(&ImageUse::asItLooks); });
    connect(&m_savedLayers, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_shelves->currentIndex() == SavedLayers)
            showShelf();
    });
    setFolders(QSettings().value("library/folders").toStringList());
}

QWidget* LibraryPanel::createShelfRow()
{
    auto* row = new PanelButtons;
    m_shelves->setObjectName("shelves");
    m_shelves->setAccessibleName(tr("Collection"));
    m_shelves->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->layout()->addWidget(m_shelves);
    row->add("addFolder", "add", tr("Add a Folder of Images…"), [this] { addFolder(); });
    m_showFolder = row->add("showFolder", "open", tr("Show the Folder"),
                            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(shownFolder())); });
    m_removeFolder = row->add("removeFolder", "close", tr("Forget This Folder"), [this] { removeFolder(); });
    return row;
}

QWidget* LibraryPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    buttons->add("useAsLayer", "brush", tr("Use as a Layer"), [this] { useCurrent(&ImageUse::asLayer); });
    m_asDecal = buttons->add("useAsDecal", "decal", tr("Use as a Decal"), [this] { useCurrent(&ImageUse::asDecal); });
    buttons->offerOn(*m_list);
    return buttons;
}

void LibraryPanel::addFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(window(), tr("Add a Folder of Images"),
                                                             m_folders.value(m_folders.size() - 1));
    if (folder.isEmpty())
        return;
    if (!m_folders.contains(folder))
        setFolders(m_folders + QStringList(folder));
    m_shelves->setCurrentIndex(FirstFolder + int(m_folders.indexOf(folder)));
}

void LibraryPanel::removeFolder()
{
    QStringList folders = m_folders;
    folders.removeAt(m_shelves->currentIndex() - FirstFolder);
    setFolders(folders);
}

void LibraryPanel::setFolders(const QStringList& folders)
{
    m_folders = folders;
    QSettings().setValue("library/folders", folders);
    const QSignalBlocker blocker(m_shelves);
    m_shelves->clear();
    m_shelves->addItems(
        {tr("Built-in Materials"), tr("Built-in Decals"), tr("Presets"), tr("Saved Layers"), tr("Projects")});
    for (const QString& folder : folders)
        m_shelves->addItem(themeIcon("open"), QDir(folder).dirName());
    showShelf();
}

QString LibraryPanel::shownFolder() const
{
    const int shelf = m_shelves->currentIndex();
    return shelf == SavedLayers ? savedLayersFolder() : m_folders.value(shelf - FirstFolder);
}

void LibraryPanel::showBuiltinMaterials()
{
    for (std::size_t index = 0; index < builtinMaterialCount; ++index) {
        const auto texture = BuiltinTexture(index);
        addEntry([texture] { return builtin(texture); }, thumbnail(QImage()), nameOf(texture));
        m_previews.emplace_back([texture](const Progress&) {
            static MadeOnFirstUse<BuiltinTexture::Snow, QImage> previews(
                [](BuiltinTexture each) { return previewOf(builtin(each)); });
            return previews.one(texture);
        });
    }
    loadThumbnails(0);
}

void LibraryPanel::showPresets()
{
    for (std::size_t index = 0; index < presetNames.size(); ++index) {
        const Layer look = presetLook(Preset(index));
        addEntry(
            [this, index] {
                return m_document.hasLevel() ? std::optional(presetLayer(Preset(index), m_document.level()))
                                             : std::nullopt;
            },
            thumbnail(look), look.name);
    }
}

void LibraryPanel::showProjects()
{
    QStringList paths = RecentFilesMenu::paths();
    for (const QString& folder : m_folders)
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.daub"}, QDir::Files))
            paths << file.absoluteFilePath();
    paths.removeDuplicates();
    for (const QString& path : paths)
        if (path.endsWith(".daub", Qt::CaseInsensitive) && QFileInfo::exists(path))
            addLayersEntry(path, themeIcon("daub"));
}

void LibraryPanel::addLayersEntry(const QString& path, const QIcon& icon)
{
    const auto addItsLayers = [this, path] {
        addLayersFromProject(m_workspace, window(), path);
        return std::optional<Layer>();
    };
    addEntry(addItsLayers, icon, QFileInfo(path).completeBaseName());
    QListWidgetItem* item = m_list->item(m_list->count() - 1);
    item->setData(holdsLayersRole, true);
    item->setToolTip(plainToolTip(QDir::toNativeSeparators(path) + '\n' +
                                  tr("Drag it onto the level to add its layers and their rules")));
}

void LibraryPanel::showShelf()
{
    m_loader.cancel();
    m_list->clear();
    m_sources.clear();
    m_sets.clear();
    m_previews.clear();
    const int shelf = m_shelves->currentIndex();
    m_showFolder->setVisible(!shownFolder().isEmpty());
    m_removeFolder->setVisible(shelf >= FirstFolder);
    m_buttons->setEnabled(false);
    static_cast<ImageList*>(m_list)->arrange(shelf == Textures || shelf == Decals);
    if (shelf == SavedLayers && QDir().mkpath(savedLayersFolder()))
        m_savedLayers.addPath(savedLayersFolder());
    if (shelf == Textures) {
        showBuiltinMaterials();
    } else if (shelf == Decals) {
        for (const TexturePtr& image : builtinDecals())
            addEntry([image] { return Layer{.name = image->name, .texture = image}; }, thumbnail(image), image->name);
    } else if (shelf == Presets) {
        showPresets();
    } else if (shelf == Projects) {
        showProjects();
    } else if (const QString folder = shownFolder(); !QFileInfo(folder).isDir()) {
        m_notices.warn({tr("The folder %1 is not there.").arg(folder)});
    } else {
        m_loader.start([folder](const Progress& progress) { return findTextureSets(folder, progress); },
                       [this](const std::vector<TextureSet>& sets) { showSets(sets); },
                       [this](const QString& problem) { m_notices.warn({problem}); });
    }
    applySearch();
}

void LibraryPanel::addEntry(const MaterialSource& source, const QIcon& icon, const QString& name)
{
    m_sources.push_back(source);
    (new QListWidgetItem(icon, name, m_list))
        ->setToolTip(plainToolTip(name + '\n' + tr("Drag it onto the level, the layers or the brush's tip")));
}

void LibraryPanel::showSets(const std::vector<TextureSet>& sets)
{
    m_sets = sets;
    for (const TextureSet& set : sets) {
        const QString path = set.files.begin()->second;
        addEntry([this, path] { return openMaterial(window(), path, m_notices); }, themeIcon("image"), set.name);
        m_previews.emplace_back([path](const Progress& progress) {
            Warnings shownWhenItIsUsed;
            return previewOf(loadMaterial(path, shownWhenItIsUsed, progress));
        });
    }
    for (const QFileInfo& file : QDir(shownFolder()).entryInfoList({wildcardsOf(FileKind::LayerStack)}, QDir::Files))
        addLayersEntry(file.absoluteFilePath(), themeIcon("copy"));
    applySearch();
    loadThumbnails(0);
}

void LibraryPanel::loadThumbnails(int row)
{
    if (row >= std::ssize(m_previews))
        return;
    m_loader.start(
        m_previews[row],
        [this, row](const QImage& preview) {
            m_list->item(row)->setIcon(thumbnail(preview));
            loadThumbnails(row + 1);
        },
        [this, row](const QString& problem) {
            m_list->item(row)->setIcon(themeIcon("warning"));
            m_list->item(row)->setToolTip(plainToolTip(problem));
            loadThumbnails(row + 1);
        });
}

void LibraryPanel::applySearch()
{
    // The subfolders that a set is in count too, since people sort by them.
    const QString folder = shownFolder();
    for (int row = 0; row < m_list->count(); ++row) {
        const QString place =
            row >= std::ssize(m_sets)
                ? QString()
                : QDir(folder).relativeFilePath(m_sets[row].files.begin()->second).section('/', 0, -2);
        const QString text = place + '/' + m_list->item(row)->text();
        m_list->setRowHidden(row, std::ranges::any_of(m_search->text().split(' '), [&](const QString& word) {
                                 return !text.contains(word, Qt::CaseInsensitive);
                             }));
    }
}

void LibraryPanel::useCurrent(void (ImageUse::*use)(const Layer&))
{
    if (const std::optional<Layer> material = MaterialSource(m_sources[m_list->currentRow()])())
        (m_use.*use)(*material);
}

} // namespace daub
