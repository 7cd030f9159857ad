#pragma once

#include "editor/collision/common/collision_state.h"
#include "widgets/controls/form.h"
#include "widgets/viewport/viewport.h"

class QTreeWidget;

namespace daub {

class VectorField;

/// The pinned probes with their results, and the selected one's numbers.
class ProbesPanel : public Form {
    Q_OBJECT

public:
    ProbesPanel(CollisionState& state, Viewport& viewport);

private:
    QWidget* createButtons();
    Form* createEditor();
    void addShapeControls(Form& form);
    void change(const std::function<void(Probe&)>& edit);
    void frameSelected();
    void refresh();

    CollisionState& m_state;
    Viewport& m_viewport;
    QTreeWidget* m_list;
    QWidget* m_buttons;
    Form* m_editor;
};

} // namespace daub
