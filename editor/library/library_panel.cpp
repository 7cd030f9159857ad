#include "editor/library/library_panel.h"

#include "core/base/file_kinds.h"
#include "core/sample/builtin_decals.h"
#include "core/sample/builtin_textures.h"
#include "editor/library/image_use.h"
#include "widgets/controls/panel_buttons.h"
#include "widgets/controls/thumbnail.h"

#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLayout>
#include <QListWidget>
#include <QSettings>
#include <QToolButton>

namespace daub {

namespace {

enum Shelf { Textures, Decals, FirstFolder };

class ImageList : public QListWidget {
public:
    explicit ImageList(const std::vector<LibraryImage>& images) : m_images(images)
    {
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setIconSize({48, 48});
        setGridSize({70, 74});
        setDragDropMode(DragOnly);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override
    {
        return makeImageDrag(m_images[row(items.front())]);
    }

private:
    const std::vector<LibraryImage>& m_images;
};

} // namespace

LibraryPanel::LibraryPanel(ImageUse& use, Notices& notices)
    : m_use(use), m_notices(notices), m_list(new ImageList(m_images)), m_shelves(new QComboBox),
      m_buttons(createButtons())
{
    m_list->setObjectName("library");
    m_list->setAccessibleName(tr("Images"));
    addWide(createShelfRow());
    addWide(m_list, 1);
    addWide(m_buttons);
    setMinimumHeight(190);

    connect(m_shelves, &QComboBox::currentIndexChanged, this, &LibraryPanel::showShelf);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) { m_buttons->setEnabled(row >= 0); });
    connect(m_list, &QListWidget::activated, this, [this] { useCurrent(&ImageUse::asItLooks); });
    setFolders(QSettings().value("library/folders").toStringList());
}

QWidget* LibraryPanel::createShelfRow()
{
    auto* row = new PanelButtons;
    m_shelves->setObjectName("shelves");
    m_shelves->setAccessibleName(tr("Collection"));
    m_shelves->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->layout()->addWidget(m_shelves);
    row->add("addFolder", "open", tr("Add a Folder of Images…"), [this] { addFolder(); });
    m_removeFolder = row->add("removeFolder", "close", tr("Forget This Folder"), [this] { removeFolder(); });
    return row;
}

QWidget* LibraryPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    for (QToolButton* button :
         {buttons->add("useAsLayer", "brush", tr("As Layer"), [this] { useCurrent(&ImageUse::asLayer); }),
          buttons->add("useAsDecal", "decal", tr("As Decal"), [this] { useCurrent(&ImageUse::asDecal); })})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    buttons->addGap();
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
    m_shelves->addItems({tr("Built-in Textures"), tr("Built-in Decals")});
    for (const QString& folder : folders)
        m_shelves->addItem(themeIcon("open"), QDir(folder).dirName());
    showShelf();
}

void LibraryPanel::showShelf()
{
    m_thumbnailer.cancel();
    m_list->clear();
    m_images.clear();
    const auto add = [this](const LibraryImage& image, const QIcon& icon, const QString& name) {
        m_images.push_back(image);
        auto* item = new QListWidgetItem(icon, QFileInfo(name).completeBaseName(), m_list);
        item->setToolTip(plainToolTip(name + '\n' + tr("Drag it onto the level, the layers or the brush's tip")));
    };

    const int shelf = m_shelves->currentIndex();
    m_removeFolder->setEnabled(shelf >= FirstFolder);
    m_buttons->setEnabled(false);
    if (shelf < FirstFolder) {
        for (const TexturePtr& texture : shelf == Textures ? builtinTextures() : builtinDecals())
            add({texture}, thumbnail(texture), texture->name);
        return;
    }
    const QDir folder(m_folders[shelf - FirstFolder]);
    if (!folder.exists())
        m_notices.warn({tr("The folder %1 is not there.").arg(folder.path())});
    for (const QFileInfo& file : folder.entryInfoList(wildcardsOf(FileKind::Image).split(' '), QDir::Files))
        add({nullptr, file.filePath()}, themeIcon("image"), file.fileName());
    loadThumbnails(0);
}

void LibraryPanel::loadThumbnails(int row)
{
    if (row >= m_list->count())
        return;
    m_thumbnailer.start([path = m_images[row].path](const Progress&) { return shrunk(*loadTexture(path)); },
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

void LibraryPanel::useCurrent(void (ImageUse::*use)(const TexturePtr&))
{
    if (const TexturePtr image = m_images[m_list->currentRow()].open(window()))
        (m_use.*use)(image);
}

} // namespace daub
