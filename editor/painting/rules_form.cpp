#include "editor/painting/rules_form.h"

#include "core/paint/edits/layer_edits.h"
#include "core/paint/rules/fields/rule_weights.h"
#include "core/paint/rules/freezing.h"
#include "editor/painting/rule_words.h"
#include "editor/workspace/file_choosers.h"
#include "editor/workspace/paint_target.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/list_rows.h"
#include "widgets/controls/panel_buttons.h"

#include <QMenu>
#include <QVBoxLayout>

namespace daub {

RulesForm::RulesForm(Workspace& workspace)
    : m_workspace(workspace), m_list(new QListWidget),
      m_emptyNote(
          makeLabel(Tr::tr("Rules paint this layer all over the level, where they all apply."), LabelRole::Note))
{
    layout()->setContentsMargins(0, 8, 0, 0);
    m_list->setObjectName("rules");
    m_list->setAccessibleName(Tr::tr("Rules"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedHeight(88);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list))->addWidget(m_emptyNote);
    (new QVBoxLayout(m_fieldsHolder))->setContentsMargins({});
    addWide(m_list);
    addWide(createButtons());
    addWide(m_fieldsHolder);
    m_problems = addText({}, LabelRole::Problem);
    m_problems->setObjectName("ruleProblems");
    addStretch();

    connect(m_list, &QListWidget::currentRowChanged, this, &RulesForm::refresh);
    // The fields offer the level's own names and heights.
    workspace.document.onChange(ProjectPart::Level, this, [this] {
        showFields(nullptr);
        refresh();
    });
    workspace.activeLayer.follow(this, [this] { refresh(); });
}

QWidget* RulesForm::createButtons()
{
    auto* kinds = new QMenu(this);
    kinds->setToolTipsVisible(true);
    for (int index = 0; index < std::ssize(ruleKindNames); ++index)
        kinds->addAction(ruleName(RuleKind(index)), this, [this, index] { addRule(RuleKind(index)); })
            ->setToolTip(ruleExplanation(RuleKind(index)));

    auto* buttons = new PanelButtons;
    m_add = buttons->addMenu("addRule", Tr::tr("Add Rule"), kinds);
    buttons->addGap();
    m_freeze = buttons->add("freezeRules", "merge", Tr::tr("Freeze into Hand Paint"), [this] { freeze(); });
    m_remove = buttons->add("removeRule", "remove", Tr::tr("Remove Rule"), [this] {
        change(Tr::tr("Remove Rule"),
               [row = m_list->currentRow()](std::vector<Rule>& rules) { rules.erase(rules.begin() + row); });
    });
    buttons->offerOn(*m_list);
    return buttons;
}

void RulesForm::addRule(RuleKind kind)
{
    const Box3& bounds = m_workspace.document.level().bounds();
    Rule rule{kind};
    if (kind == RuleKind::Slope)
        rule.range = {30, 90};
    if (kind == RuleKind::Height)
        rule.range = glm::clamp(glm::dvec2(std::round(bounds.centre().y * 10) / 10, std::ceil(bounds.max.y)),
                                -Rule::farthestHeight, Rule::farthestHeight);
    if (kind == RuleKind::Image)
        rule.image = chooseImage(window(), Tr::tr("Choose an Image"));
    if (kind == RuleKind::Image && !rule.image)
        return;
    rule.metres = kind == RuleKind::Edges ? 0.1 : kind == RuleKind::Corners ? 0.5 : 2;
    change(Tr::tr("Add Rule"), [&](std::vector<Rule>& rules) { rules.push_back(rule); });
    m_list->setCurrentRow(m_list->count() - 1);
}

void RulesForm::freeze()
{
    Fill frozen;
    const auto work = [&, project = m_workspace.document.project(), derived = *m_workspace.live.derived(),
                       layer = m_workspace.activeLayer.id()](const Progress& progress) {
        frozen = freezeRules(derived.survey(), project.paint, layer, progress);
    };
    if (runJob(window(), Tr::tr("Freezing the rules…"), Tr::tr("The rules could not be frozen."), work) &&
        m_workspace.document.edit(m_workspace.activeLayer.step(Tr::tr("Freeze Rules")), std::move(frozen.edit)))
        reportFullFaces(m_workspace, frozen.fullFaces);
}

void RulesForm::change(const QString& text, const std::function<void(std::vector<Rule>&)>& edit, Step step)
{
    Layer layer = *m_workspace.activeLayer.get();
    edit(layer.rules);
    m_workspace.document.edit(stepOn(layer, text), changeLayer(m_workspace.paint(), layer), step);
}

void RulesForm::refresh()
{
    const Layer layer = m_workspace.activeLayer.get() ? *m_workspace.activeLayer.get() : Layer();
    const int count = int(layer.rules.size());
    const int row = std::min(std::max(m_list->currentRow(), 0), count - 1);
    QStringList summaries;
    std::ranges::transform(layer.rules, std::back_inserter(summaries), ruleSummary);
    setRows(*m_list, summaries, row);

    m_emptyNote->setVisible(count == 0);
    m_add->setEnabled(layer.rules.size() < maxRulesPerLayer && !layer.isLocked);
    for (QWidget* control : std::initializer_list<QWidget*>{m_freeze, m_remove, m_fieldsHolder})
        control->setEnabled(count > 0 && !layer.isLocked);
    showFields(count == 0 ? nullptr : &layer.rules[row]);
    m_problems->setText(count == 0 ? QString() : unmatchedNames(m_workspace.document.level(), layer).join('\n'));
    m_problems->setVisible(!m_problems->text().isEmpty());
}

void RulesForm::showFields(const Rule* rule)
{
    if (const std::optional<RuleKind> kind = rule ? std::optional(rule->kind) : std::nullopt;
        std::exchange(m_shownKind, kind) != kind) {
        if (RuleFields* old = std::exchange(m_fields, nullptr)) {
            // A field reports what was typed in it when it loses the focus.
            for (QWidget* control : old->findChildren<QWidget*>())
                control->disconnect(old);
            old->setParent(nullptr);
            old->deleteLater();
        }
        const auto changeChosen = [this](const QString& label, const std::function<void(Rule&)>& edit, Step step) {
            change(
                Tr::tr("Rule %1").arg(label), [&](std::vector<Rule>& rules) { edit(rules[m_list->currentRow()]); },
                step);
        };
        if (rule) {
            m_fields = new RuleFields(*rule, m_workspace.document.level(), changeChosen);
            m_fieldsHolder->layout()->addWidget(m_fields);
            m_fields->show();
        }
    }
    if (rule)
        m_fields->setRule(*rule);
}

} // namespace daub
