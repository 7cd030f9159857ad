#pragma once

#include "core/material/layer_properties.h"
#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"

#include <QTabWidget>

namespace daub {

/// A control for each property of the active layer, and its rules, on tabs. Each change shows at once.
class LayerForm : public QTabWidget {
public:
    explicit LayerForm(Workspace& workspace);

    /// Room for the first page. Longer ones scroll where the window is low.
    QSize sizeHint() const override { return {0, 290}; }

private:
    QWidget* createMaterialButton();
    // Each makes the control for one type of property, and keeps it up to date.
    QWidget* createControl(const QString& label, const LayerProperty::Number& number);
    QWidget* createControl(const QString& label, const LayerProperty::Color& color);
    QWidget* createControl(const QString& label, const LayerProperty::Image& image);
    QWidget* createControl(const QString& label, const LayerProperty::Channel& map);
    QWidget* createControl(const QString& label, const LayerProperty::Pair& pair);
    QWidget* createControl(const QString& label, const LayerProperty::Channels& channels);
    /// No flag is on a page: the list of layers sets them.
    static QWidget* createControl(const QString& /*label*/, const LayerProperty::Flag& /*flag*/) { return nullptr; }
    QWidget* createControl(const QString& label, const LayerProperty::Choice& choice);

    void follow(const std::function<void(const Layer&)>& show);
    /// The edit that applies `edit` to the active layer. Empty if there is no active layer.
    PaintEdit editOf(const std::function<void(Layer&)>& edit) const;
    void change(const QString& label, const std::function<void(Layer&)>& edit, Step step = Step::New);

    Workspace& m_workspace;
    std::optional<Transaction> m_preview;
};

} // namespace daub
