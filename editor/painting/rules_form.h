#pragma once

#include "editor/painting/rule_fields.h"
#include "editor/workspace/workspace.h"

#include <QLabel>

class QListWidget;
class QToolButton;

namespace daub {

/// The active layer's rules, and the controls of the chosen one.
class RulesForm : public Form {
public:
    explicit RulesForm(Workspace& workspace);

private:
    QWidget* createButtons();
    void addRule(RuleKind kind);
    void freeze();
    void change(const QString& text, const std::function<void(std::vector<Rule>&)>& edit, Step step = Step::New);
    void refresh();
    void showFields(const Rule* rule);

    Workspace& m_workspace;
    QListWidget* m_list;
    QLabel* m_emptyNote;
    QWidget* m_fieldsHolder = new QWidget;
    RuleFields* m_fields = nullptr;
    std::optional<RuleKind> m_shownKind;
    QLabel* m_problems = nullptr;
    QToolButton* m_add = nullptr;
    QToolButton* m_freeze = nullptr;
    QToolButton* m_remove = nullptr;
};

} // namespace daub
