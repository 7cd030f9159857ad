#include "widgets/controls/switch_delegate.h"

#include "widgets/controls/theme.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace daub {

namespace {

constexpr int switchWidth = 24;
constexpr int badgeWidth = 16;

bool hasSwitches(const QModelIndex& index)
{
    return index.data(SwitchDelegate::HiddenRole).isValid();
}

std::optional<SwitchDelegate::Role> switchAt(QPoint point, const QRect& row)
{
    for (const auto role : {SwitchDelegate::HiddenRole, SwitchDelegate::LockedRole})
        if (SwitchDelegate::placeOf(role, row).contains(point))
            return role;
    return {};
}

} // namespace

QRect SwitchDelegate::placeOf(Role role, const QRect& row)
{
    return {row.right() - switchWidth * (role == HiddenRole ? 2 : 1) - 2, row.top(), switchWidth, row.height()};
}

void SwitchDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (!hasSwitches(index)) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    const bool isHidden = index.data(HiddenRole).toBool();
    const bool isLocked = index.data(LockedRole).toBool();
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    QStyleOptionViewItem label = option;
    const QStringList badges = index.data(badgesRole).toStringList();
    label.rect.setRight(placeOf(HiddenRole, option.rect).left() - badgeWidth * int(badges.size()));
    painter->save();
    painter->setOpacity(isHidden ? 0.45 : 1);
    QStyledItemDelegate::paint(painter, label, index);
    painter->setOpacity(0.6);
    for (QRect place(label.rect.topRight(), QSize(badgeWidth, label.rect.height())); const QString& badge : badges) {
        themeIcon(badge).paint(painter, place.adjusted(1, 0, -2, 0));
        place.translate(badgeWidth, 0);
    }
    const auto drawSwitch = [&](Role role, const char* icon, bool isOn) {
        painter->setOpacity(isOn ? 1 : 0.5);
        const QRect place = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {16, 16}, placeOf(role, option.rect));
        themeIcon(icon).paint(painter, place);
    };
    drawSwitch(HiddenRole, isHidden ? "hidden" : "shown", isHidden);
    drawSwitch(LockedRole, isLocked ? "locked" : "unlocked", isLocked);
    painter->restore();
}

bool SwitchDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                               const QModelIndex& index)
{
    const std::optional<Role> role = switchAt(event->pos(), option.rect);
    if (!role || !hasSwitches(index))
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    QToolTip::showText(event->globalPos(),
                       role == HiddenRole ? tr("Hide or show (Space)") : tr("Lock or unlock (Shift+Space)"), view);
    return true;
}

bool SwitchDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                                 const QModelIndex& index)
{
    if (!hasSwitches(index))
        return false;
    std::optional<Role> role;
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event); mouse && mouse->button() == Qt::LeftButton)
        role = switchAt(mouse->position().toPoint(), option.rect);
    else if (const auto* key = dynamic_cast<QKeyEvent*>(event); key && key->key() == Qt::Key_Space)
        role = key->modifiers().testFlag(Qt::ShiftModifier) ? LockedRole : HiddenRole;
    if (role && event->type() != QEvent::MouseButtonRelease)
        model->setData(index, !index.data(*role).toBool(), *role);
    return role.has_value();
}

} // namespace daub
