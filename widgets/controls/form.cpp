#include "widgets/controls/form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>
#include <Qt>

namespace daub {

QComboBox* makeChoice(const QStringList& choices)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    return box;
}

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

Form::Form(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this))
{
    setMargin(10);
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(7);
    m_grid->setColumnStretch(1, 1);
}

NumberField* Form::addNumber(const char* id, const QString& label, const NumberRange& range, const QString& toolTip)
{
    return add(id, label, new NumberField(label, range), toolTip);
}

QComboBox* Form::addChoice(const char* id, const QString& label, const QStringList& choices, const QString& toolTip)
{
    return add(id, label, makeChoice(choices), toolTip);
}

QCheckBox* Form::addCheck(const char* id, const QString& label, const QString& toolTip)
{
    auto* box = new QCheckBox(label);
    box->setObjectName(id);
    box->setToolTip(toolTip.isEmpty() ? toolTip : plainToolTip(toolTip));
    addWide(box);
    return box;
}

QLabel* Form::addText(const QString& text, LabelRole role)
{
    QLabel* label = makeLabel(text, role);
    addWide(label);
    return label;
}

void Form::addWide(QWidget* widget, int stretch)
{
    m_grid->setRowStretch(m_rows, stretch);
    m_grid->addWidget(widget, m_rows++, 0, 1, 2);
}

void Form::addFold(const char* id, const QString& title, Form* content)
{
    auto* heading = new QToolButton;
    heading->setObjectName(id);
    heading->setText(title);
    heading->setArrowType(Qt::RightArrow);
    heading->setIconSize({9, 9});
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    content->setMargin(0);
    content->hide();
    connect(heading, &QToolButton::clicked, content, [heading, content] {
        heading->setArrowType(content->isHidden() ? Qt::DownArrow : Qt::RightArrow);
        content->setVisible(content->isHidden());
    });
    addWide(heading);
    addWide(content);
}

void Form::addStretch()
{
    m_grid->setRowStretch(m_rows++, 1);
}

void Form::setRowVisible(QWidget* control, bool visible)
{
    control->setVisible(visible);
    for (QLabel* label : findChildren<QLabel*>(Qt::FindDirectChildrenOnly))
        if (label->buddy() == control)
            label->setVisible(visible);
}

void Form::setMargin(int pixels)
{
    m_grid->setContentsMargins(pixels, pixels, pixels, pixels);
}

void Form::addRow(const char* id, const QString& label, QWidget* control, const QString& toolTip)
{
    QLabel* caption = makeLabel(label);
    m_grid->addWidget(caption, m_rows, 0);
    m_grid->addWidget(control, m_rows++, 1);
    caption->setBuddy(control);
    control->setObjectName(id);
    control->setAccessibleName(label);
    if (!toolTip.isEmpty()) {
        caption->setToolTip(plainToolTip(toolTip));
        control->setToolTip(plainToolTip(toolTip));
    }
}

} // namespace daub
