#pragma once

#include "core/document/document.h"

#include <QWidget>

class QDoubleSpinBox;
class QSlider;

namespace daub {

struct NumberRange {
    double min = 0;
    double max = 1;
    int decimals = 2; ///< If above 0, a typed number keeps up to four decimals.
    QString suffix;
    double shownFactor = 1; ///< 100 shows 0.5 as 50.
    /// If set, the slider spans only this part of the range, on a logarithmic scale.
    std::optional<std::pair<double, double>> ratioSpan;
    /// If set, the slider spans only this part of the range, on a linear scale.
    std::optional<std::pair<double, double>> evenSpan;

    static NumberRange percent() { return {0, 1, 0, " %", 100}; }
};

/// A spin box that reports a typed number only when it is complete.
QDoubleSpinBox* makeSpinBox(const NumberRange& range);

/// A slider beside a box for typing.
class NumberField : public QWidget {
    Q_OBJECT

public:
    NumberField(const QString& name, NumberRange range);

    double value() const;
    /// Emits nothing.
    void setValue(double value);
    /// Limits the slider to this part of the range.
    void setSliderSpan(double min, double max);

Q_SIGNALS:
    /// `step` is Step::Continued for every change of a slider drag but the first.
    void edited(double value, daub::Step step);

private:
    double valueAt(int position) const;
    int positionOf(double value) const;

    NumberRange m_range;
    QSlider* m_slider;
    QDoubleSpinBox* m_box;
    Step m_dragStep = Step::New;
};

} // namespace daub
