#include "editor/painting/rule_fields.h"

#include "editor/painting/rule_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QRegularExpression>
#include <Qt>

namespace daub {

namespace {

QStringList namesIn(const Level& level, RuleKind kind)
{
    QStringList names;
    for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
        names << (kind == RuleKind::Materials ? level.material(id).name : level.surface(id).name);
    names.removeAll({});
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace

RuleFields::RuleFields(const Rule& rule, const Level& level, Change change) : m_change(std::move(change))
{
    setMargin(0);
    if (rule.hasRange())
        addRange(rule, level);
    if (rule.hasNames())
        addNames(rule, level);
    if (rule.hasReach() || rule.kind == RuleKind::Noise)
        addNumber(
            "ruleMetres", rule.hasReach() ? Tr::tr("Reach") : Tr::tr("Size"),
            {Rule::minMetres,
             rule.mostMetres(),
             rule.followsCreases() ? 3 : 2,
             " m",
             1,
             {{rule.followsCreases() ? 0.02 : 0.1, rule.followsCreases() ? 4 : 50}}},
            [](const Rule& each) { return each.metres; },
            [](Rule& each, double metres) {
                // The fade keeps its share of the reach.
                const double before = std::exchange(each.metres, std::max(metres, Rule::minMetres));
                if (each.fade && each.hasReach())
                    each.fade = std::min(*each.fade / before, 1.0) * each.metres;
            });
    if (rule.kind == RuleKind::Noise) {
        addNumber(
            "ruleAmount", Tr::tr("Amount"), NumberRange::percent(), [](const Rule& each) { return each.amount; },
            [](Rule& each, double amount) { each.amount = amount; }, Tr::tr("The share of the surface that it covers"));
        addNumber(
            "ruleSeed", Tr::tr("Pattern"), {0, INT32_MAX, 0, {}, 1, {}, {{0, 50}}},
            [](const Rule& each) { return double(each.seed); }, [](Rule& each, double seed) { each.seed = int(seed); },
            Tr::tr("Each number puts the patches elsewhere"));
    }
    if (!rule.choosesSurfaces())
        addFade(rule);
    addNumber(
        "ruleStrength", Tr::tr("Strength"), NumberRange::percent(), [](const Rule& each) { return each.strength; },
        [](Rule& each, double strength) { each.strength = strength; },
        Tr::tr("How much it holds the layer back where it does not apply"));
    if (rule.kind == RuleKind::Corners)
        addSwitch("ruleOnFloors", Tr::tr("Only at the foot of walls"), &Rule::needsFloor);
    addSwitch("ruleInvert", Tr::tr("Invert"), &Rule::isInverted);
}

void RuleFields::setRule(const Rule& rule)
{
    for (const auto& follow : m_followers)
        follow(rule);
}

void RuleFields::addNumber(const char* id, const QString& label, const NumberRange& range, double (*get)(const Rule&),
                           void (*set)(Rule&, double), const QString& toolTip)
{
    NumberField* field = Form::addNumber(id, label, range, toolTip);
    connect(field, &NumberField::edited, this, [this, label, set](double value, Step step) {
        m_change(label, [&](Rule& rule) { set(rule, value); }, step);
    });
    m_followers.emplace_back([field, get](const Rule& rule) { field->setValue(get(rule)); });
}

void RuleFields::addSwitch(const char* id, const QString& label, bool Rule::* member)
{
    QCheckBox* box = addCheck(id, label);
    connect(box, &QCheckBox::clicked, this,
            [this, label, member](bool isOn) { m_change(label, [&](Rule& rule) { rule.*member = isOn; }, Step::New); });
    m_followers.emplace_back([box, member](const Rule& rule) { box->setChecked(rule.*member); });
}

void RuleFields::addRange(const Rule& rule, const Level& level)
{
    const glm::dvec2 limits = rule.rangeLimits();
    const NumberRange range =
        rule.kind == RuleKind::Slope
            ? NumberRange{limits.x, limits.y, 0, "°"}
            : NumberRange{
                  limits.x, limits.y, 2, " m", 1, {}, {{level.bounds().min.y - 0.5, level.bounds().max.y + 0.5}}};
    // Each end pushes the other along.
    addNumber(
        "ruleFrom", Tr::tr("From"), range, [](const Rule& each) { return each.range.x; },
        [](Rule& each, double from) { each.range = {from, std::max(from, each.range.y)}; }, ruleExplanation(rule.kind));
    addNumber(
        "ruleTo", Tr::tr("To"), range, [](const Rule& each) { return each.range.y; },
        [](Rule& each, double to) { each.range = {std::min(to, each.range.x), to}; }, ruleExplanation(rule.kind));
}

void RuleFields::addNames(const Rule& rule, const Level& level)
{
    auto* line = new QLineEdit;
    line->setObjectName("ruleNames");
    line->setAccessibleName(Tr::tr("Names"));
    line->setPlaceholderText(Tr::tr("Rock*; Well"));
    line->setToolTip(plainToolTip(Tr::tr("Put ; between names. * stands for any text.")));
    connect(line, &QLineEdit::editingFinished, this, [this, line] {
        static const QRegularExpression separator(R"(\s*[;,]\s*)");
        if (line->isModified())
            m_change(
                Tr::tr("Names"),
                [line](Rule& each) { each.names = line->text().trimmed().split(separator, Qt::SkipEmptyParts); },
                Step::New);
    });
    m_followers.emplace_back([line](const Rule& each) { line->setText(each.names.join("; ")); });

    QComboBox* offer = makeChoice(namesIn(level, rule.kind));
    offer->setEditable(true);
    offer->setInsertPolicy(QComboBox::NoInsert);
    offer->lineEdit()->setPlaceholderText(Tr::tr("Search"));
    offer->completer()->setFilterMode(Qt::MatchContains);
    offer->completer()->setCompletionMode(QCompleter::PopupCompletion);
    offer->setCurrentIndex(-1);
    connect(offer, &QComboBox::textActivated, this, [this, offer](const QString& name) {
        offer->setCurrentIndex(-1);
        m_change(Tr::tr("Names"), [&](Rule& each) { (each.names << name).removeDuplicates(); }, Step::New);
    });
    addWide(line);
    add("ruleAddName", Tr::tr("Add"), offer);
}

void RuleFields::addFade(const Rule& rule)
{
    const QString toolTip = Tr::tr("How gradually it ends");
    if (rule.hasReach()) {
        addNumber(
            "ruleFade", Tr::tr("Fade"), NumberRange::percent(),
            [](const Rule& each) { return each.effectiveFade() / each.metres; },
            [](Rule& each, double share) { each.fade = share * each.metres; }, toolTip);
        return;
    }
    const NumberRange range =
        rule.kind == RuleKind::Noise ? NumberRange::percent()
        : rule.kind == RuleKind::Slope
            ? NumberRange{0, rule.mostFade(), 0, "°"}
            : NumberRange{0, rule.mostFade(), 2, " m", 1, {{0.02, std::min(rule.mostFade(), 20.0)}}};
    addNumber(
        "ruleFade", Tr::tr("Fade"), range, [](const Rule& each) { return each.effectiveFade(); },
        [](Rule& each, double fade) { each.fade = fade; }, toolTip);
}

} // namespace daub
