#pragma once

#include "editor/collision/audit/auditor.h"
#include "editor/collision/common/collision_state.h"
#include "widgets/controls/form.h"

class QLineEdit;
class QTreeWidget;

namespace daub {

class VectorField;
class Viewport;

/// The spawn, and the goals with their names, their places and whether they are reached.
class GoalsPanel : public Form {
    Q_OBJECT

public:
    GoalsPanel(CollisionState& state, Auditor& auditor, Viewport& viewport);

private:
    QWidget* createButtons();
    Form* createEditor();
    std::optional<std::size_t> selected() const;
    void change(const QString& text, const std::function<void(Goal&)>& edit);
    void refresh();

    CollisionState& m_state;
    Auditor& m_auditor;
    Viewport& m_viewport;
    QTreeWidget* m_list;
    VectorField* m_spawn;
    VectorField* m_place = nullptr;
    QLineEdit* m_name = nullptr;
    QWidget* m_remove = nullptr;
    Form* m_editor;
};

} // namespace daub
