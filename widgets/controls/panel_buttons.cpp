#include "widgets/controls/panel_buttons.h"

#include "widgets/controls/theme.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <Qt>

namespace daub {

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
        connect(button, &QToolButton::clicked, this, action);
    layout()->addWidget(button);
    return button;
}

QToolButton* PanelButtons::addMenu(const char* id, const QString& text, QMenu* menu)
{
    QToolButton* button = add(id, "add", text, {});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    return button;
}

void PanelButtons::addGap()
{
    static_cast<QHBoxLayout*>(layout())->addStretch();
}

} // namespace daub
