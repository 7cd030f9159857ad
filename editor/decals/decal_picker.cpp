#include "editor/decals/decal_picker.h"

#include "core/sample/builtin_decals.h"
#include "editor/decals/text_dialog.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/thumbnail.h"

#include <QHBoxLayout>
#include <QListView>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace daub {

DecalPicker::DecalPicker(DecalEditor& editor) : m_editor(editor), m_list(new QListWidget)
{
    m_list->setObjectName("decals");
    m_list->setAccessibleName(tr("Decal images"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({56, 56});
    m_list->setGridSize({70, 84});
    auto* open = new QPushButton(themeIcon("image"), tr("Image File…"));
    open->setObjectName("openDecal");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    auto* text = new QPushButton(themeIcon("text"), tr("Text…"));
    text->setObjectName("textDecal");
    auto* row = new QHBoxLayout;
    row->addWidget(open);
    row->addWidget(text);
    layout->addLayout(row);
    connect(text, &QPushButton::clicked, this, &DecalPicker::chooseText);

    for (const TexturePtr& image : builtinDecals())
        offer(image);
    refresh();
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { choose(row < 0 ? nullptr : m_images[row]); });
    connect(open, &QPushButton::clicked, this, [this] { choose(chooseImage(window(), tr("Decal Image"))); });
    connect(&editor.settings, &Observable::changed, this, &DecalPicker::refresh);
    editor.workspace.document.onChange(ProjectPart::Project, this, [this] {
        for (const Decal& decal : m_editor.workspace.paint().decals)
            if (!decal.text)
                offer(decal.image);
    });
}

void DecalPicker::offer(const TexturePtr& image)
{
    if (std::ranges::any_of(m_images,
                            [&](const TexturePtr& known) { return known == image || known->bytes == image->bytes; }))
        return;
    m_images.push_back(image);
    (new QListWidgetItem(thumbnail(image), image->name, m_list))->setToolTip(plainToolTip(image->name));
}

void DecalPicker::choose(const TexturePtr& image)
{
    if (image)
        m_editor.settings.change([&](DecalSettings& settings) {
            settings.image = image;
            settings.options.finish = {};
            settings.options.text.reset();
        });
}

void DecalPicker::chooseText()
{
    const DecalOptions& last = m_editor.settings->options;
    if (const auto chosen = askForText(window(), last.text ? ColoredText{*last.text, last.finish.color}
                                                           : ColoredText{{.isBold = true}}))
        m_editor.settings.change([&](DecalSettings& settings) {
            settings.image = drawLettering(chosen->lettering);
            settings.options.finish = {.color = chosen->color};
            settings.options.text = chosen->lettering;
        });
}

void DecalPicker::refresh()
{
    const TexturePtr& image = m_editor.settings->image;
    if (!m_editor.settings->options.text)
        offer(image);
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentRow(int(std::ranges::find(m_images, image->bytes, &Texture::bytes) - m_images.begin()));
}

} // namespace daub
