#include "widgets/controls/number_field.h"

#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSlider>
#include <Qt>

namespace daub {

namespace {

constexpr int sliderSteps = 200;

double roundedTo(double value, int decimals)
{
    const double scale = std::pow(10, decimals);
    return std::round(value * scale) / scale;
}

/// Shows the usual decimals, or the few more that give the number exactly.
class ExactSpinBox : public QDoubleSpinBox {
public:
    explicit ExactSpinBox(int usualDecimals) : m_usual(usualDecimals) { setDecimals(usualDecimals > 0 ? 7 : 0); }

    QString textFromValue(double value) const override
    {
        constexpr int most = 4;
        int shown = m_usual;
        while (shown <= most && std::abs(roundedTo(value, shown) - value) > 1e-8)
            ++shown;
        shown = shown > most ? m_usual : shown;
        return locale().toString(roundedTo(value, shown) + 0.0, 'f', shown).remove(locale().groupSeparator());
    }

    /// Qt's own steps would get too fine to see near zero.
    void stepBy(int steps) override
    {
        const double before = value();
        QDoubleSpinBox::stepBy(steps);
        if (std::abs(value() - before) < std::pow(10, -m_usual))
            setValue(roundedTo(before + steps * std::pow(10, -m_usual), m_usual));
    }

    /// A number beyond the range becomes the nearest end. Qt would drop the digits that take it there.
    double valueFromText(const QString& text) const override
    {
        // Leaving the box without typing must not round its number.
        if (text == textFromValue(value()) + suffix())
            return value();
        return std::clamp(roundedTo(numberIn(text).value_or(value()), decimals()), minimum(), maximum());
    }

    QValidator::State validate(QString& text, int& /*position*/) const override
    {
        static const QRegularExpression startOfNumber(R"(^[-+\x{2212}]?[\d.,]*$)");
        if (numberIn(text))
            return QValidator::Acceptable;
        return startOfNumber.match(withoutSuffix(text)).hasMatch() ? QValidator::Intermediate : QValidator::Invalid;
    }

    void fixup(QString& /*text*/) const override {}

protected:
    bool event(QEvent* event) override
    {
        // The box would take Ctrl+Z, Ctrl+E and more for its own text. Only the clipboard's keys are of use in a
        // number.
        if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
            key && key->modifiers().testFlag(Qt::ControlModifier) && key->key() >= Qt::Key_A &&
            key->key() <= Qt::Key_Z && !QLatin1String("ACVX").contains(QChar(key->key()))) {
            interpretText();
            return false;
        }
        return QDoubleSpinBox::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Escape)
            lineEdit()->setText(textFromValue(value()) + suffix());
        QDoubleSpinBox::keyPressEvent(event);
    }

private:
    QString withoutSuffix(QString text) const { return text.remove(suffix().trimmed()).trimmed(); }

    /// A point and a comma both mark decimals, whatever the language. In a whole number they may mark thousands.
    std::optional<double> numberIn(const QString& text) const
    {
        QString digits = withoutSuffix(text);
        bool isNumber = false;
        if (const qint64 whole = locale().toLongLong(digits, &isNumber); isNumber && m_usual == 0)
            return double(whole);
        const double number = digits.replace(',', '.').replace(locale().negativeSign(), "-").toDouble(&isNumber);
        return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
    }

    int m_usual;
};

} // namespace

QDoubleSpinBox* makeSpinBox(const NumberRange& range)
{
    auto* box = new ExactSpinBox(range.decimals);
    box->setRange(range.min * range.shownFactor, range.max * range.shownFactor);
    box->setSuffix(range.suffix);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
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
        m_box->setValue(roundedTo(valueAt(position) * m_range.shownFactor, m_range.decimals));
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
