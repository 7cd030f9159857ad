#pragma once

#include "editor/collision/common/collision_state.h"
#include "widgets/controls/form.h"

class QListView;

namespace daub {

class VectorField;
class Viewport;

/// The voxel edits in the order that they are applied, with the place and size of the selected one.
class EditsPanel : public Form {
    Q_OBJECT

public:
    EditsPanel(CollisionState& state, Viewport& viewport);

Q_SIGNALS:
    void editClicked();

private:
    QWidget* createButtons();
    Form* createEditor();
    Box3 selectedBounds() const { return m_state.collision().edits.at(*m_state.selectedEdit()).bounds(); }
    void showSelection();

    CollisionState& m_state;
    QListView* m_list;
    VectorField* m_centre = nullptr;
    VectorField* m_size = nullptr;
    QWidget* m_delete = nullptr;
    QWidget* m_discard = nullptr;
    QLabel* m_count = nullptr;
    Form* m_editor;
};

} // namespace daub
