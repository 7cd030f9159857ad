#include "editor/files/reimport_panel.h"

#include "widgets/controls/panel_buttons.h"

#include <QHBoxLayout>
#include <QTreeWidget>

namespace daub {

ReimportPanel::ReimportPanel(const Document& document, Viewport& viewport) : m_tree(new QTreeWidget)
{
    m_tree->setObjectName("reimportReport");
    m_tree->setAccessibleName(tr("Reimport Report"));
    m_tree->setHeaderLabel(tr("Reimport Report"));
    m_tree->setUniformRowHeights(true);
    auto* buttons = new PanelButtons;
    buttons->add("closeReport", "close", tr("Close"), [this] { Q_EMIT dismissed(); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_tree);
    layout->addWidget(buttons, 0, Qt::AlignTop);

    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this, &viewport](QTreeWidgetItem* item) {
        if (item && item->parent())
            viewport.frame(m_faces[item->data(0, Qt::UserRole).toInt()].bounds.grown(0.5));
    });
    document.onChange(ProjectPart::Level, this, [this] { Q_EMIT dismissed(); });
}

void ReimportPanel::setFaces(const std::vector<FaceReport>& faces)
{
    m_tree->clear();
    m_faces = faces;
    for (const auto& [fate, title] :
         {std::pair(FaceFate::Orphaned, tr("Orphaned faces: %1. Their paint is kept, and returns with their surface")),
          {FaceFate::Moved, tr("Moved faces: %1")},
          {FaceFate::Kept, tr("Kept faces: %1")}}) {
        const auto count = std::ranges::count(faces, fate, &FaceReport::fate);
        if (count == 0 && fate != FaceFate::Kept)
            continue;
        auto* group = new QTreeWidgetItem(m_tree, {title.arg(count)});
        for (int index = 0; index < int(faces.size()); ++index) {
            if (faces[index].fate != fate)
                continue;
            const QString size = locale().toString(glm::length(faces[index].bounds.size()), 'f', 1);
            (new QTreeWidgetItem(group, {tr("%1, %2 m across").arg(faces[index].object, size)}))
                ->setData(0, Qt::UserRole, index);
        }
        group->setExpanded(fate == FaceFate::Orphaned);
    }
}

} // namespace daub
