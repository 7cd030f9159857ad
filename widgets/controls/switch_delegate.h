#pragma once

#include <QStyledItemDelegate>

namespace daub {

/// Ends each row of a list with an eye and a padlock, which switch two flags of its item. A click works either, and
/// so do Space and Shift+Space.
class SwitchDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role { HiddenRole = Qt::UserRole + 1, LockedRole };

    using QStyledItemDelegate::QStyledItemDelegate;

    /// Where a switch lies in the row that takes up `row`.
    static QRect placeOf(Role role, const QRect& row);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
};

} // namespace daub
