#pragma once

#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"

class QTreeWidget;

namespace daub {

class VectorField;

/// The pinned probes with their results, and the selected one's numbers.
class ProbesPanel : public Form {
    Q_OBJECT

public:
    explicit ProbesPanel(Workspace& workspace);

private:
    QWidget* createButtons();
    Form* createEditor();
    void addShapeControls(Form& form);
    void change(const std::function<void(Probe&)>& edit);
    void frameSelected();
    void exportAs(const QString& suffix, const QString& filter, const QByteArray& bytes);
    void refresh();

    Workspace& m_workspace;
    QTreeWidget* m_list;
    QWidget* m_buttons;
    Form* m_editor;
};

} // namespace daub
