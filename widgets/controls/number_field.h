#pragma once

#include "core/document/document.h"

#include <QWidget>

class QDoubleSpinBox;
class QSlider;

namespace daub {

struct NumberRange {
    double min = 0;
    double max = 1;
    int decimals = 2; ///< If there are any, a number that is typed keeps up to four.
    QString suffix;
    double shownFactor = 1; ///< 100 shows 0.5 as 50.
    /// Where these are set, the slider spans only this part of the range, in equal ratios.
    std::optional<std::pair<double, double>> ratioSpan;
    /// The same, in equal steps.
    std::optional<std::pair<double, double>> evenSpan;

    static NumberRange percent() { return {0, 1, 0, " %", 100}; }
};

/// A box for typing a number, which reports it when it is complete.
QDoubleSpinBox* makeSpinBox(const NumberRange& range);

/// A slider beside a box for typing.
class NumberField : public QWidget {
    Q_OBJECT

public:
    NumberField(const QString& name, NumberRange range);

    double value() const;
    /// Emits nothing.
    void setValue(double value);
    /// Has the slider span only this part of the range.
    void setSliderSpan(double min, double max);

Q_SIGNALS:
    /// All of one drag of the slider but its first change is Step::Continued.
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
