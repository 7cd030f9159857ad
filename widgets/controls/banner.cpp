#include "widgets/controls/banner.h"

#include "widgets/controls/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace daub {

Banner::Banner() : m_message(makeLabel()), m_button(new QPushButton)
{
    setObjectName("banner");
    m_message->setWordWrap(true);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themeIcon("close"));
    dismiss->setToolTip(tr("Dismiss"));
    dismiss->setAccessibleName(tr("Dismiss"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 5, 6, 5);
    layout->addWidget(m_message, 1);
    layout->addWidget(m_button);
    layout->addWidget(dismiss);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    // The action may make another offer, so a copy of it runs.
    connect(m_button, &QPushButton::clicked, this, [this] { std::function(m_action).operator()(); });
    hide();
}

void Banner::offer(const QString& message, const QString& actionText, std::function<void()> action)
{
    m_message->setText(message);
    m_button->setText(actionText);
    m_action = std::move(action);
    show();
}

QString Banner::message() const
{
    return m_message->text();
}

} // namespace daub
