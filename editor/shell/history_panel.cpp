#include "editor/shell/history_panel.h"

#include "core/base/io/files.h"

#include <QLabel>
#include <QListWidget>
#include <QScrollBar>

namespace daub {

HistoryPanel::HistoryPanel(Workspace& workspace) : m_history(workspace.document.history()), m_list(new QListWidget)
{
    m_list->setObjectName("history");
    m_list->setAccessibleName(tr("History"));
    m_list->setUniformItemSizes(true);
    addWide(m_list, 1);
    m_memory = addText({}, LabelRole::Note);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_history.goTo(row);
    });
    // Behind another tab the list does not know its size yet.
    connect(
        m_list->verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] { m_list->scrollToItem(m_list->currentItem()); }, Qt::QueuedConnection);
    connect(&m_history, &History::changed, this, &HistoryPanel::refresh);
    refresh();
}

void HistoryPanel::refresh()
{
    const QSignalBlocker blocker(m_list);
    const int rows = int(m_history.size()) + 1;
    while (m_list->count() > rows)
        delete m_list->takeItem(rows);
    for (int row = 0; row < rows; ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(row == 0 ? tr("Earliest state") : m_history.text(row - 1));
        item->setForeground(palette().brush(
            std::cmp_greater(row, m_history.position()) ? QPalette::Disabled : QPalette::Active, QPalette::Text));
    }
    m_list->setCurrentRow(int(m_history.position()));
    m_memory->setText(tr("Undo holds %1.").arg(formatBytes(qint64(m_history.bytes()))));
}

} // namespace daub
