#pragma once

#include "core/material/rule.h"
#include "widgets/controls/form.h"

namespace daub {

/// The controls for one rule, which depend on the rule's kind.
class RuleFields : public Form {
public:
    /// Changes the rule. `label` names the property that changes.
    using Change = std::function<void(const QString& label, const std::function<void(Rule&)>& edit, Step step)>;

    RuleFields(const Rule& rule, const Level& level, Change change);

    /// Shows `rule`, which must be of the kind that the controls were made for.
    void setRule(const Rule& rule);

private:
    void addNumber(const char* id, const QString& label, const NumberRange& range, double (*get)(const Rule&),
                   void (*set)(Rule&, double), const QString& toolTip = {});
    void addSwitch(const char* id, const QString& label, bool Rule::* member);
    void addRange(const Rule& rule, const Level& level);
    void addNames(const Rule& rule, const Level& level);
    void addChoice(const char* id, const QString& label, const QStringList& choices, int (*get)(const Rule&),
                   void (*set)(Rule&, int));
    void addChannel();
    void addImage(const Level& level);
    void addBounds(const Level& level);
    void addFade(const Rule& rule);

    Change m_change;
    std::vector<std::function<void(const Rule&)>> m_followers;
};

} // namespace daub
