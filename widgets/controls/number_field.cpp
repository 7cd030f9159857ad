#include "widgets/controls/number_field.h"

#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QSlider>
#include <Qt>

namespace daub {

namespace {

constexpr int sliderSteps = 200;

} // namespace

QDoubleSpinBox* makeSpinBox(const NumberRange& range)
{
    auto* box = new QDoubleSpinBox;
    box->setDecimals(range.decimals);
    box->setRange(range.min * range.shownFactor, range.max * range.shownFactor);
    box->setSuffix(range.suffix);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setAlignment(Qt::AlignRight);
    box->setKeyboardTracking(false);
    box->setFocusPolicy(Qt::StrongFocus);
    return box;
}

NumberField::NumberField(const QString& name, NumberRange range)
    : m_range(std::move(range)), m_slider(new QSlider(Qt::Horizontal)), m_box(makeSpinBox(m_range))
{
    m_slider->setRange(0, sliderSteps);
    m_slider->setSingleStep(2);
    m_slider->setAccessibleName(name);
    m_box->setAccessibleName(name);
    m_box->setFixedWidth(fontMetrics().horizontalAdvance("00.000 m") + 16);
    setFocusProxy(m_box);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_box);

    connect(m_box, &QDoubleSpinBox::valueChanged, this, [this] {
        setValue(value());
        Q_EMIT edited(value(), Step::New);
    });
    connect(m_slider, &QSlider::sliderReleased, this, [this] { m_dragStep = Step::New; });
    connect(m_slider, &QSlider::valueChanged, this, [this](int position) {
        const double before = value();
        const QSignalBlocker blocker(m_box);
        m_box->setValue(valueAt(position) * m_range.shownFactor);
        // A click on the groove moves the slider before it counts as held.
        const bool isHeld = m_slider->isSliderDown() || QGuiApplication::mouseButtons() != Qt::NoButton;
        if (value() != before)
            Q_EMIT edited(value(), std::exchange(m_dragStep, isHeld ? Step::Continued : Step::New));
    });
}

double NumberField::value() const
{
    return m_box->value() / m_range.shownFactor;
}

void NumberField::setValue(double value)
{
    const QSignalBlocker boxBlocker(m_box);
    const QSignalBlocker sliderBlocker(m_slider);
    m_box->setValue(value * m_range.shownFactor);
    // Rounding the value would move the slider under the user's hand.
    if (std::abs(valueAt(m_slider->value()) - value) * m_range.shownFactor > 0.51 * std::pow(10, -m_range.decimals))
        m_slider->setValue(positionOf(value));
}

void NumberField::setSliderSpan(double min, double max)
{
    m_range.evenSpan = {min, max};
    setValue(value());
}

double NumberField::valueAt(int position) const
{
    const double share = double(position) / sliderSteps;
    if (const auto& span = m_range.ratioSpan)
        return span->first * std::pow(span->second / span->first, share);
    const auto [min, max] = m_range.evenSpan.value_or(std::pair(m_range.min, m_range.max));
    return std::lerp(min, max, share);
}

int NumberField::positionOf(double value) const
{
    const auto& span = m_range.ratioSpan;
    const auto [min, max] = m_range.evenSpan.value_or(std::pair(m_range.min, m_range.max));
    const double share =
        span ? std::log(value / span->first) / std::log(span->second / span->first) : (value - min) / (max - min);
    return qRound(std::clamp(share, 0.0, 1.0) * sliderSteps);
}

} // namespace daub
