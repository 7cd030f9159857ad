#include "widgets/controls/panel_buttons.h"

#include "core/base/error.h"
#include "widgets/controls/application.h"
#include "widgets/controls/switch_delegate.h"
#include "widgets/controls/theme.h"

#include <QAbstractItemView>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <Qt>

namespace daub {

namespace {

/// Offers what can be done in the current row itself: its switches, and its name.
void addRowEntries(QMenu& menu, QAbstractItemView& list)
{
    const QPersistentModelIndex row = list.currentIndex();
    const auto addSwitch = [&](SwitchDelegate::Role role, const QString& onText, const QString& offText) {
        const bool isOn = row.data(role).toBool();
        menu.addAction(isOn ? offText : onText, &list,
                       [&list, row, role, isOn] { list.model()->setData(row, !isOn, role); });
    };
    menu.addSeparator();
    if (qobject_cast<SwitchDelegate*>(list.itemDelegate()) && row.data(SwitchDelegate::HiddenRole).isValid()) {
        addSwitch(SwitchDelegate::HiddenRole, Tr::tr("Hide"), Tr::tr("Show"));
        addSwitch(SwitchDelegate::LockedRole, Tr::tr("Lock"), Tr::tr("Unlock"));
    }
    if (row.flags().testFlag(Qt::ItemIsEditable))
        menu.addAction(Tr::tr("Rename"), &list, [&list, row] { list.edit(row); });
}

} // namespace

PanelButtons::PanelButtons()
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
}

QToolButton* PanelButtons::add(const char* id, const QString& icon, const QString& text,
                               const std::function<void()>& action, const QKeySequence& shortcut)
{
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setIcon(themeIcon(icon));
    button->setIconSize({18, 18});
    button->setText(text);
    button->setShortcut(shortcut);
    button->setToolTip(shortcut.isEmpty() ? text
                                          : QString("%1 (%2)").arg(text, shortcut.toString(QKeySequence::NativeText)));
    button->setAccessibleName(text);
    if (action)
        connect(button, &QToolButton::clicked, this, reportingFailure(action));
    layout()->addWidget(button);
    return button;
}

QToolButton* PanelButtons::addLabelled(const char* id, const QString& icon, const QString& text,
                                       const std::function<void()>& action)
{
    QToolButton* button = add(id, icon, text, action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QToolButton* PanelButtons::addMenu(const char* id, const QString& text, QMenu* menu, const QString& icon)
{
    QToolButton* button = addLabelled(id, icon, text, {});
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    return button;
}

void PanelButtons::offerOn(QAbstractItemView& list)
{
    list.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&list, &QWidget::customContextMenuRequested, this, [this, &list](QPoint place) {
        auto* menu = new QMenu(&list);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (QToolButton* button : findChildren<QToolButton*>(Qt::FindDirectChildrenOnly)) {
            if (button->isHidden())
                continue;
            QAction* action = menu->addAction(button->icon(), button->text(), button, &QToolButton::click);
            action->setMenu(button->menu());
            action->setEnabled(button->isEnabled());
            action->setCheckable(button->isCheckable());
            action->setChecked(button->isChecked());
        }
        addRowEntries(*menu, list);
        menu->popup(list.viewport()->mapToGlobal(place));
    });
}

void PanelButtons::addGap()
{
    static_cast<QHBoxLayout*>(layout())->addStretch();
}

} // namespace daub
