#pragma once

#include <QStyledItemDelegate>

namespace daub {

/// Ends each row of a list with an eye and a padlock, which toggle two flags of its item: by a click, or by Space and
/// Shift+Space. A row with no data for HiddenRole has neither.
class SwitchDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role { HiddenRole = Qt::UserRole + 1, LockedRole };
    /// A QStringList of theme icons, which are shown small before the switches.
    static constexpr int badgesRole = LockedRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;

    /// The rectangle of a switch within the rectangle `row`.
    static QRect placeOf(Role role, const QRect& row);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
};

} // namespace daub
