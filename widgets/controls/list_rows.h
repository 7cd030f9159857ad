#pragma once

#include <QListWidget>
#include <Qt>

namespace daub {

/// Gives a list a row for each of `texts`, and emits nothing. Its items are kept, since this may run within one of
/// their own signals.
inline void setRows(QListWidget& list, const QStringList& texts, int current, Qt::ItemFlags moreFlags = {})
{
    const QSignalBlocker blocker(list);
    while (list.count() > texts.size())
        delete list.takeItem(list.count() - 1);
    for (int row = 0; row < texts.size(); ++row) {
        if (row == list.count())
            list.addItem(QString());
        list.item(row)->setText(texts[row]);
        list.item(row)->setFlags(list.item(row)->flags() | moreFlags);
    }
    list.setCurrentRow(current);
}

} // namespace daub
