#pragma once

#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"

namespace daub {

class ColorButton;
class TextureButton;

/// Edits the active layer's look. Each change shows at once.
class LayerProperties : public Form {
    Q_OBJECT

public:
    explicit LayerProperties(Workspace& workspace);

private:
    NumberField* addProperty(const char* id, const QString& label, const NumberRange& range, double Layer::* property,
                             const QString& toolTip);
    template <class Value>
    void change(const QString& label, Value Layer::* property, const Value& value, Step step = Step::New);
    void refresh();

    Workspace& m_workspace;
    TextureButton* m_texture;
    ColorButton* m_color;
    std::vector<std::pair<NumberField*, double Layer::*>> m_numbers;
    QComboBox* m_tiling;
};

} // namespace daub
