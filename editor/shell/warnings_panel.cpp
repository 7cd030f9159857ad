#include "editor/shell/warnings_panel.h"

#include "widgets/controls/panel_buttons.h"
#include "widgets/controls/theme.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <Qt>

namespace daub {

WarningsPanel::WarningsPanel(Workspace& workspace) : m_list(new QListWidget)
{
    m_list->setObjectName("warnings");
    m_list->setAccessibleName(tr("Warnings"));
    m_list->setWordWrap(true);
    auto* buttons = new PanelButtons;
    buttons->add("clearWarnings", "close", tr("Clear Warnings"), [this] { clear(); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_list);
    layout->addWidget(buttons, 0, Qt::AlignTop);
    connect(&workspace.notices, &Notices::warned, this, &WarningsPanel::add);
    workspace.document.onChange(ProjectPart::Level, this, [this] { clear(); });
}

void WarningsPanel::add(const Warnings& warnings)
{
    for (const QString& warning : warnings)
        if (m_list->findItems(warning, Qt::MatchExactly).isEmpty()) {
            m_list->addItem(new QListWidgetItem(themeIcon("warning"), warning));
            qInfo().noquote() << warning;
        }
    if (!warnings.isEmpty())
        Q_EMIT countChanged(m_list->count());
}

void WarningsPanel::clear()
{
    m_list->clear();
    Q_EMIT countChanged(0);
}

} // namespace daub
