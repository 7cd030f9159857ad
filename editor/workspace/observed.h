#pragma once

#include <QObject>

#include <functional>

namespace daub {

/// A piece of the editor's state. Only the object itself emits its changed() signal.
class Observable : public QObject {
    Q_OBJECT

public:
    /// Calls `show` now, and after each change for as long as `context` lives.
    void follow(const QObject* context, const std::function<void()>& show) const
    {
        connect(this, &Observable::changed, context, show);
        show();
    }

Q_SIGNALS:
    void changed();
};

/// A plain value that says when it changes.
template <class Value>
class Observed : public Observable {
public:
    explicit Observed(Value value = {}) : m_value(std::move(value)) {}

    const Value& operator*() const { return m_value; }
    const Value* operator->() const { return &m_value; }

    void change(const std::function<void(Value&)>& edit)
    {
        edit(m_value);
        Q_EMIT changed();
    }
    void set(Value value)
    {
        change([&](Value& own) { own = std::move(value); });
    }

private:
    Value m_value;
};

} // namespace daub
