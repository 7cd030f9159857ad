#pragma once

#include "editor/workspace/workspace.h"
#include "widgets/controls/form.h"

class QListWidget;

namespace daub {

/// The level's decals, topmost first, and the selected one's numbers.
class DecalsPanel : public Form {
    Q_OBJECT

public:
    explicit DecalsPanel(Workspace& workspace);

private:
    QWidget* createButtons();
    void addProperty(const char* id, const QString& label, const NumberRange& range, double (*get)(const Decal&),
                     Decal (*set)(Decal, double), const QString& toolTip = {});
    void refresh();

    Workspace& m_workspace;
    QListWidget* m_list;
    Form* m_editor;
    QCheckBox* m_throughWalls = nullptr;
    std::vector<TexturePtr> m_listed; ///< The images of the rows.
    std::vector<std::pair<NumberField*, double (*)(const Decal&)>> m_numbers;
};

} // namespace daub
